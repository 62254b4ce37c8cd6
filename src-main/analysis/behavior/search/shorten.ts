import { exactKey } from '@core/model/exact';
import { holds } from '@core/behavior/formula';
import { replay, Run } from '@core/behavior/run';
import type { Step } from '@core/behavior/steps';
import type { System } from '@core/behavior/system';
import type { Goal } from '../goal';
import { automataIn, divide } from '../invariants/roles';

/** Past this many locations and values over a whole trace, its loops are left in. */
const MOST_COMPARED = 20_000_000;

/** A trace to the same goal, without the steps that make no difference to it. */
export function shorten(system: System, goal: Goal, steps: readonly Step[]): Step[] {
  return withoutLoops(system, goal.kind === 'deadlock' ? steps : causes(system, goal, steps));
}

/** From the end backwards, keeps each step that changes an automaton on which a kept one depends. */
function causes(system: System, goal: Goal, steps: readonly Step[]): Step[] {
  const needed = new Set<number>();
  if (goal.kind === 'never') {
    const { state } = replay(system, steps)!;
    const broken = goal.nevers.find(({ predicate }) => holds(predicate, state))!;
    automataIn(system, broken.predicate, needed);
  }
  const kept = steps.toReversed().filter(({ interaction }, fromEnd) => {
    const { roles, concerned } = divide(system, system.interactions[interaction]!);
    const isNeeded =
      (fromEnd === 0 && goal.kind !== 'never') ||
      roles.some(({ automaton, party, updates }) => needed.has(automaton) && (party || updates[0]));
    if (isNeeded) for (const automaton of concerned) needed.add(automaton);
    return isNeeded;
  });
  return kept.reverse();
}

function withoutLoops(system: System, steps: readonly Step[]): Step[] {
  const width = system.automata.length + system.variables.length;
  if (width * steps.length > MOST_COMPARED) return [...steps];
  const run = new Run(system);
  const key = (): string => `${run.state.locations} ${run.state.values.map(exactKey)}`;
  const keys = [key()];
  for (const step of steps) {
    run.fire(step);
    keys.push(key());
  }
  const lastVisit = new Map(keys.map((visited, at) => [visited, at]));
  const direct: Step[] = [];
  for (let at = lastVisit.get(keys[0]!)!; at < steps.length; at = lastVisit.get(keys[at + 1]!)!)
    direct.push(steps[at]!);
  return direct;
}
