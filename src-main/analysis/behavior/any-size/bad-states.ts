import { type Formula, NEVER } from '@core/behavior/formula';
import { badStates } from '../goal';
import { Undecided } from './budget';
import type { Family } from './family';
import type { Stage } from './stage';

/** A state of any size is bad only if some of its elements make a bad state of one of these stages. */
export function badStatesByStage(family: Family, key: string): [Stage, Formula][] {
  const { fragment, roomy, smallest } = family;
  const goal = roomy.goals.get(key)!;
  // Any other goal is about one step, and perhaps one of its receivers.
  const width =
    goal.kind === 'never' && key !== 'ambiguity'
      ? goal.nevers.reduce((most, { source }) => Math.max(most, fragment.widthOf(source)), 0)
      : fragment.stepWidth + 1;
  if (width === Infinity) throw new Undecided("Nothing is proved of an 'exists' under a 'forall'.");

  return family.around(smallest, width - 1).flatMap((stage): [Stage, Formula][] => {
    const here = stage.goals.get(key);
    const bad = here ? badStates(stage.system, here) : NEVER;
    return bad === NEVER ? [] : [[stage, bad]];
  });
}
