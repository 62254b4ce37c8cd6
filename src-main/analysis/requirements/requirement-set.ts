import type Fraction from 'fraction.js';
import type { Involved } from '@core/contract/verify';
import type { Diagnostic } from '@core/model/diagnostic';
import { DEFAULT_TICK, durationFault, ticksIn } from '@core/model/duration';
import type { Duration, Requirement } from '@core/model/dynamics';
import { type Expression, FALSE, visitExpression } from '@core/model/expression';
import { locate } from '@core/model/model';
import type { ValueType } from '@core/model/value-type';
import type { Instance } from '@core/solution/instance';
import { Concerns } from '../verify/concerns';
import { requirementReadings } from '../verify/readings';
import { Grounder } from './grounder';

/** The requirements and assumptions of all present instances, over one set of signals. */
export interface RequirementSet {
  /** In microseconds. */
  readonly tick: Fraction;
  readonly signals: ReadonlyMap<string, ValueType>;
  readonly requirements: readonly Timed[];
}

/** One instance's requirement, with bounds in ticks. Its predicates read signals alone, by `key`. */
export interface Timed {
  readonly about: Involved;
  readonly isAssumption: boolean;
  /** Absent in `always`. */
  readonly trigger?: Expression;
  readonly held: number;
  readonly response: Expression;
  /** Absent unless the pattern is `within`. */
  readonly within?: number;
  readonly lasting: number;
  readonly release: Expression;
  readonly signals: readonly string[];
}

/** Reports each duration that does not fit the root's tick, after which the set is of no use. */
export function requirementSetOf(
  root: Instance,
  report: (diagnostic: Diagnostic) => void,
): RequirementSet {
  const tick = root.bodies.map(({ dynamics }) => dynamics?.tick).find(Boolean) ?? DEFAULT_TICK;
  const grounder = new Grounder();

  const timed = (instance: Instance, requirement: Requirement): Timed => {
    const owner = instance.component.name;
    const ticks = (duration: Duration | undefined): number | undefined => {
      const fault = duration && durationFault(duration, tick, root.component.name);
      if (fault)
        report({ ...fault, severity: 'error', ...locate(root.model, owner, duration.span) });
      return duration && ticksIn(duration, tick).valueOf();
    };
    const [trigger, response, release = FALSE] = [
      requirement.trigger,
      requirement.response,
      requirement.release,
    ].map((predicate) => predicate && grounder.predicate(instance, predicate));
    const signals = signalsIn(trigger ?? FALSE, response!, release);
    const about = {
      name: requirement.name,
      instance: instance.path,
      location: locate(root.model, owner, requirement.span),
      signals,
      ports: [...new Set(signals.flatMap((signal) => grounder.portsOf(signal)))],
    };
    return {
      about,
      isAssumption: requirement.isAssumption,
      trigger,
      held: ticks(requirement.held) ?? 0,
      response: response!,
      within: ticks(requirement.within),
      lasting: ticks(requirement.lasting) ?? 0,
      release,
      signals,
    };
  };

  const requirements = new Concerns(root.model, { readingsOf: requirementReadings })
    .instancesFrom(root)
    .flatMap((instance) =>
      instance.bodies
        .flatMap(({ dynamics }) => dynamics?.requirements ?? [])
        .map((requirement) => timed(instance, requirement)),
    );
  const read = requirements.flatMap(({ signals }) => signals);
  const signals = new Map(read.map((signal) => [signal, grounder.signals.get(signal)!]));
  return { tick, signals, requirements };
}

export function signalsIn(...expressions: Expression[]): string[] {
  const signals = new Set<string>();
  for (const expression of expressions)
    visitExpression(expression, (part) => part.kind === 'value' && signals.add(part.key));
  return [...signals];
}
