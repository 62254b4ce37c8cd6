import type { Effort } from '../effort';
import type { Formula } from '../logic/formulas';
import { opposite } from '../logic/sat';
import { type Counter, isDemanding, type Monitor, startOf } from '../monitor';
import { Excerpt, type Selection, tooEntangled, type Visit } from '../runs/excerpt';
import { widened } from '../runs/find-lasso';
import { type Plan, traceBack } from '../runs/plan';
import { type Course, type Habits, Simulation } from '../runs/simulation';
import { Zone } from '../runs/zone';
import { ZoneSet } from '../runs/zone-set';

/** Shows that some counters never all make their demands at one tick. */
export interface Exclusion {
  readonly counters: readonly Counter[];
  readonly excerpt: Excerpt;
  /** They cover all that the excerpt can reach. */
  readonly zones: readonly Zone[];
}

const MOST_ZONES = 100_000;
/** The exact search grows steeply with the counters; past this, the obvious way is tried first. */
const FEW_COUNTERS = 2;
const RETRIES = 3;

/** A course into a dead end, or the proof that the counters of the clash never meet. */
export async function reachClash(
  habits: Habits,
  monitors: readonly Monitor[],
  clash: readonly Counter[],
): Promise<Course | Exclusion> {
  const { logic } = habits.chooser;
  const watched = new Set(clash.map(({ monitor }) => monitor));
  let selection: Selection = new Map([...watched].map((monitor) => [monitor, true]));
  const follow = (plan: Plan): Promise<Course | Selection> =>
    new Simulation(habits, monitors, new Map()).follow(plan, selection);

  for (const isLate of clash.length > FEW_COUNTERS ? [true, false] : []) {
    const outcome = await follow(alignedPlan(clash, isLate));
    if ('phases' in outcome) return outcome;
  }
  for (;;) {
    const excerpt = await Excerpt.of(logic, selection, watched);
    const found = await search(excerpt, clash, logic.effort);
    if (Array.isArray(found))
      return { counters: neverTogether(clash, excerpt, found), excerpt, zones: found };
    const outcome = await follow(found);
    if ('phases' in outcome) return outcome;
    selection = widened(selection, outcome);
  }
}

function allDemand(clash: readonly Counter[], { counters }: Excerpt, zone: Zone): boolean {
  const fills = zone.fills(counters);
  return clash.every((counter) => isDemanding(counter, fills[counters.indexOf(counter)]!));
}

/** Breadth first, so that a timeline has few changes. */
async function search(
  excerpt: Excerpt,
  clash: readonly Counter[],
  effort: Effort,
): Promise<Plan | Zone[]> {
  const { counters, slopes } = excerpt;
  const visits: Visit[] = [];
  const byFills = new Map<string, ZoneSet>();
  const add = (visit: Visit): void => {
    const key = visit.zone
      .fills(counters)
      .filter((_, at) => slopes[at] === 0)
      .join();
    if (!byFills.has(key)) byFills.set(key, new ZoneSet(slopes, effort));
    if (byFills.get(key)!.add(visit.zone)) visits.push(visit);
  };

  add({ zone: Zone.at(counters.map(startOf)) });
  for (const visit of visits) {
    for (const next of excerpt.successors(visit)) {
      if (allDemand(clash, excerpt, next.zone))
        return { stages: traceBack(counters, next, next.zone.point(counters)).stages };
      add(next);
    }
    if (visits.length > MOST_ZONES) throw tooEntangled(excerpt.selection);
    await effort.breathe();
  }
  return [...byFills.values()].flatMap(({ zones }) => zones);
}

/** The fewer counters an exclusion names, the more clashes it rules out. */
function neverTogether(
  clash: readonly Counter[],
  excerpt: Excerpt,
  zones: readonly Zone[],
): readonly Counter[] {
  return clash.reduce((kept, counter) => {
    const others = kept.filter((other) => other !== counter);
    return zones.some((zone) => allDemand(others, excerpt, zone)) ? kept : others;
  }, clash);
}

/** Fires each trigger so that all the demands fall on one tick; a `lasting` one late, or early. */
function alignedPlan(clash: readonly Counter[], isLate: boolean): Plan {
  // Each window counts back from that tick.
  const windows = clash.flatMap(({ monitor, role, bound }): [Formula, number, number][] => {
    const { trigger, met, release, requirement } = monitor;
    if (role === 'held') return [[trigger, bound, 0]];
    const fires = role === 'lasting' && isLate ? 1 : bound;
    return [
      [trigger, fires + requirement.held, fires - 1],
      [opposite(role === 'within' ? met : release), fires, 0],
    ];
  });
  const horizon = Math.max(...windows.map(([, from]) => from));
  // A response that is still awaited from earlier would fall due too soon.
  for (const { monitor, role, bound } of isLate ? clash : []) {
    if (role === 'within' && bound < horizon) windows.push([monitor.met, bound + 1, bound]);
  }
  const edges = [...new Set(windows.flatMap(([, from, to]) => [from, to]))].sort((a, b) => b - a);
  const stages = edges.slice(1).map((to, at) => ({
    formulas: windows.flatMap(([formula, start, end]) =>
      start > to && end <= to ? [formula] : [],
    ),
    ticks: edges[at]! - to,
  }));
  // Other requirements may be out of step with the end, which is then tried again a little later.
  const [wait, ...end] = stages;
  const retries = Array.from({ length: RETRIES }, (_, at) => [{ ...wait!, ticks: at + 1 }, ...end]);
  return { stages: [...stages, ...retries.flat()] };
}
