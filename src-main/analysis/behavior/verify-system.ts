import { BehaviorError } from '@core/behavior/behavior-error';
import { holds } from '@core/behavior/formula';
import type { Run } from '@core/behavior/run';
import type { Edge, System } from '@core/behavior/system';
import { groupBy } from '@core/group-by';
import { Decision, type DecideOptions, type Outcome } from './decision';
import type { ReportedGoal } from './goal';
import { ambiguityOf } from './goals-of';

export interface SystemVerdicts {
  /** In the order of the goals. */
  readonly outcomes: readonly Outcome[];
  /** For each edge of the text that provably fires in no instance, one of its instances' edges. */
  deadEdges(): Promise<Edge[]>;
}

/** Decides goals at one size. Throws a `BehaviorError` if a broadcast can find a receiver in two minds. */
export async function verifySystem(
  system: System,
  goals: readonly ReportedGoal[],
  options: DecideOptions,
): Promise<SystemVerdicts> {
  const ambiguity = ambiguityOf(system);
  const decision = new Decision(system, ambiguity ? [...goals, ambiguity] : goals, options);
  const outcomes = await decision.decide();
  const doubt = ambiguity && outcomes.pop()!;

  if (doubt?.verdict === 'fails') throw ambiguityError(doubt.run);
  const edges = system.automata.flatMap(({ edges }) => edges);
  const groups = groupBy(edges, ({ source }) => `${source.owner} ${source.span.from}`);
  return {
    // A proof covers only the first enabled edge of each receiver.
    outcomes: outcomes.map((one) =>
      one.verdict === 'holds' && doubt?.verdict === 'unknown' ? doubt : one,
    ),
    deadEdges: async () => (await decision.deadAmong([...groups.values()])).map(([edge]) => edge!),
  };
}

/** For a run that ends where a receiver has two enabled edges. */
export function ambiguityError({ system, state, steps }: Run): BehaviorError {
  const fork = ambiguityOf(system)!.nevers.find(({ predicate }) => holds(predicate, state))!;
  const labels = steps.map(({ interaction }) => system.interactions[interaction]!.label);
  const way = labels.length > 0 ? `after ${labels.slice(-8).join(', ')}` : 'at the start';
  const message = `A receiver has no choice, but ${way}, '${fork.label}' finds two '${fork.name}' edges of '${fork.instance}' enabled.`;
  return new BehaviorError('nondeterministic', message, fork.source);
}
