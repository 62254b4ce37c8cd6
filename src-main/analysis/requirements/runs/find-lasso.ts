import { minimalSet } from '../../explain/minimal-set';
import { STUDY, Undecided } from '../effort';
import { Chooser } from '../logic/chooser';
import { type Monitor, startOf } from '../monitor';
import { Excerpt, type Selection, tooEntangled } from './excerpt';
import type { Plan } from './plan';
import { planLasso } from './plan-lasso';
import { type Counts, type Course, type Habits, Simulation } from './simulation';

/** Monitors that admit no infinite run. */
export interface Blockers {
  readonly monitors: readonly Monitor[];
  readonly isMinimal: boolean;
}

const ANY_RUN: Plan = { stages: [], loop: [{ formulas: [], ticks: Infinity }] };

/**
 * An infinite run of all the monitors, or some that have none. A plan is made exactly for a few,
 * and tried on all; whichever stop it join the few.
 */
export async function findLasso(
  habits: Habits,
  monitors: readonly Monitor[],
  start: Counts = new Map(),
): Promise<Course | Monitor[]> {
  const { logic } = habits.chooser;
  let selection: Selection = new Map();
  for (let plan: Plan | undefined = ANY_RUN; plan;) {
    const outcome = await new Simulation(habits, monitors, start).follow(plan, selection);
    if ('phases' in outcome) return outcome;
    selection = widened(selection, outcome);
    const excerpt = await Excerpt.of(logic, selection, new Set());
    const counts = excerpt.counters.map((counter) => start.get(counter) ?? startOf(counter));
    plan = await planLasso(excerpt, counts, logic.effort);
  }
  return monitors.filter((monitor) => selection.has(monitor));
}

/** Throws if nothing is new, since the same plan would then fail again. */
export function widened(selection: Selection, more: Selection): Selection {
  const added = [...more].filter(([monitor, isTimed]) =>
    isTimed ? !selection.get(monitor) : !selection.has(monitor),
  );
  if (added.length === 0) throw tooEntangled(selection);
  return new Map([...selection, ...added]);
}

/** Shrinks monitors that, with the `fixed` ones, have no infinite run from `start`. */
export async function fewestBlockers(
  { chooser: { logic } }: Habits,
  monitors: readonly Monitor[],
  start: Counts = new Map(),
  fixed: readonly Monitor[] = [],
): Promise<Blockers> {
  const habits = { chooser: new Chooser(logic), calm: logic.rest, restless: new Set<number>() };
  const { items, isMinimal } = await minimalSet(
    monitors.filter((monitor) => !fixed.includes(monitor)),
    async (some) => {
      const found = await logic.effort.within(STUDY, () =>
        findLasso(habits, [...some, ...fixed], start),
      );
      return found instanceof Undecided ? undefined : Array.isArray(found);
    },
  );
  return { monitors: items, isMinimal };
}
