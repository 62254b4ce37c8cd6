import { type Ends, pathOf, type Place, type Step } from '@core/model/expression';
import type { Component, Subcomponent } from '@core/model/model';
import type { Value } from '@core/model/value';
import type { Sort } from '@core/model/value-type';
import { literalText } from './literal-text';

/** Something that holds of the instance at `steps`. */
export interface Fact {
  readonly steps: readonly Step[];
  /** Set where only these configurations of that instance can say it. */
  readonly within?: readonly number[];
  /** As a predicate, for a body from which `way` leads to the instance. */
  readonly spell: (way: readonly Step[]) => string;
}

export function electionFact(steps: readonly Step[], component: Component, index: number): Fact {
  const { name, span } = component.configurations[index]!;
  // No statement can name its own instance.
  if (steps.length === 0) return { steps, within: span && [index], spell: () => 'true' };
  return { steps, spell: (way) => `${pathOf({ steps: way, key: '' })} configured as ${name}` };
}

export function valueFact({ steps, key }: Omit<Place, 'member'>, value: Value, sort: Sort): Fact {
  return { steps, spell: (way) => `${pathOf({ steps: way, key })} = ${literalText(value, sort)}` };
}

/** Of a link that the instance makes in the given configuration. */
export function linkFact(
  steps: readonly Step[],
  component: Component,
  configuration: number,
  { consumer, provider }: Ends,
): Fact {
  const ends = [consumer, provider];
  const isHidden = ends.some((end) => whereAlternative(component, end.steps[0]));
  return {
    steps,
    within: isHidden ? [configuration] : undefined,
    spell: (way) =>
      `linked(${ends.map((end) => pathOf({ steps: way, key: pathOf(end) })).join(', ')})`,
  };
}

/** For a step into an alternative, the configurations that may look inside it. */
export function whereAlternative(owner: Component, step?: Step): readonly number[] | undefined {
  if (!step) return undefined;
  const { alternatives } = owner.members.get(step.member) as Subcomponent;
  return alternatives.size > 1 ? (alternatives.get(step.component) as number[]) : undefined;
}
