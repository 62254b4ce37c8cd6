import type { Formula } from '../logic/formulas';
import type { Counter } from '../monitor';
import type { Visit } from './excerpt';

/** What a run is to do, as far as a few monitors care. */
export interface Plan {
  readonly stages: readonly Stage[];
  /** Repeated for ever after the stages. Without it, the run is to end in a dead end. */
  readonly loop?: readonly Stage[];
}

export interface Stage {
  readonly formulas: readonly Formula[];
  readonly ticks: number;
}

/** Walks back from a point of `last` to one of `first`, or of the start, choosing short stages. */
export function traceBack(
  counters: readonly Counter[],
  last: Visit,
  end: readonly number[],
  first?: Visit,
): { start: readonly number[]; stages: Stage[] } {
  const stages: Stage[] = [];
  let point = end;
  for (let visit = last; visit !== first && visit.via; visit = visit.via.from) {
    const { from, letter, tick } = visit.via;
    const counting = counters.flatMap((_, at) => (tick.moves[at] === 'count' ? [at] : []));
    const later = point;
    const ticks = Math.max(1, ...counting.map((at) => later[at]! - from.zone.most(at)));
    const earlier = counting.reduce(
      (zone, at) => zone.where(at, later[at]! - ticks, later[at]! - ticks)!,
      from.zone,
    );
    point = earlier.point(counters);
    stages.push({ formulas: letter.formulas, ticks });
  }
  return { start: point, stages: stages.reverse() };
}
