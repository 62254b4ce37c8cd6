import { type Formula, NEVER } from '@core/behavior/formula';
import { badStates, type Goal } from '../goal';
import { Undecided } from './budget';
import type { Family } from './family';
import { type Fragment, obstacleOf } from './fragment';
import type { Stage } from './stage';

/** A state of any size is bad only if some of its elements make a bad state of one of these stages. */
export function badStatesByStage(family: Family, key: string): [Stage, Formula][] {
  const width = widthOf(family.roomy.goals.get(key)!, family.fragment);
  return family.around(family.smallest, width - 1).flatMap((stage): [Stage, Formula][] => {
    const goal = stage.goals.get(key);
    const bad = goal ? badStates(stage.system, goal) : NEVER;
    return bad === NEVER ? [] : [[stage, bad]];
  });
}

function widthOf(goal: Goal, fragment: Fragment): number {
  // These are about one step, and perhaps one of its receivers.
  if (goal.kind !== 'never' || goal.key === 'ambiguity') return fragment.stepWidth + 1;
  const { nevers } = goal;
  const width = nevers.reduce((most, { source }) => Math.max(most, fragment.widthOf(source)), 0);
  const obstacle = obstacleOf(nevers[0]!.name, width);
  if (obstacle) throw new Undecided(obstacle);
  return width;
}
