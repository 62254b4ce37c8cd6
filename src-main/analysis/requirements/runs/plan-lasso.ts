import type { Effort } from '../effort';
import { isNoHeavier } from '../monitor';
import { type Excerpt, tooEntangled, type Visit } from './excerpt';
import { type Plan, type Stage, traceBack } from './plan';
import { Zone } from './zone';
import { ZoneSet } from './zone-set';

const MOST_ROUNDS = 2_000;

interface Frame {
  readonly visit: Visit;
  readonly ends: AsyncGenerator<Visit, undefined>;
}

/** An infinite run of the excerpt from the given counts; nothing if there is none. */
export async function planLasso(
  excerpt: Excerpt,
  start: readonly number[],
  effort: Effort,
): Promise<Plan | undefined> {
  const { slopes } = excerpt;
  const frameAt = (visit: Visit): Frame => ({ visit, ends: roundsFrom(excerpt, visit, effort) });
  const stack = [frameAt({ zone: Zone.at(start) })];
  const doomed = new ZoneSet(slopes, effort);
  while (stack.length > 0) {
    const { value: next } = await stack.at(-1)!.ends.next();
    if (!next) doomed.add(stack.pop()!.visit.zone);
    else if (!doomed.covers(next.zone)) {
      effort.spend(stack.length);
      const ancestor = stack.findLast(({ visit }) => next.zone.covers(visit.zone, slopes));
      if (ancestor) return closeLoop(excerpt, ancestor.visit, next);
      stack.push(frameAt(next));
    }
  }
  return undefined;
}

/**
 * Where a run can be after one round, in which each counter does something other than count. No
 * counter counts for ever, so an infinite run is one of infinitely many rounds. Searching by rounds
 * does not creep towards a long bound tick by tick.
 */
async function* roundsFrom(
  excerpt: Excerpt,
  start: Visit,
  effort: Effort,
): AsyncGenerator<Visit, undefined> {
  const seen = new Map<string, ZoneSet>();
  const queue = [{ visit: start, waiting: excerpt.counters.map(() => true) }];
  for (const { visit, waiting: before } of queue) {
    for (const next of excerpt.successors(visit)) {
      const waiting = before.map((waits, at) => waits && next.via!.tick.moves[at] === 'count');
      // A lighter count is no substitute on a counter that has yet to run its course.
      const slopes = excerpt.slopes.map((slope, at) => (waiting[at] ? 0 : slope));
      const key = waiting.join();
      if (!seen.has(key)) seen.set(key, new ZoneSet(slopes, effort));
      if (!seen.get(key)!.add(next.zone)) continue;
      if (waiting.includes(true)) queue.push({ visit: next, waiting });
      else yield next;
    }
    await effort.breathe();
  }
}

/**
 * Each point of `first` is matched by a lighter one of `last`, which came from some point of
 * `first`. Going back round the cycle again and again must therefore close a real loop.
 */
function closeLoop(excerpt: Excerpt, first: Visit, last: Visit): Plan {
  const { counters } = excerpt;
  const points: (readonly number[])[] = [first.zone.point(counters)];
  const rounds: Stage[][] = [];
  while (rounds.length < MOST_ROUNDS) {
    const lighter = points.at(-1)!.reduce((zone, count, at) => {
      const isLasting = counters[at]!.role === 'lasting';
      return zone.where(at, isLasting ? count : 0, isLasting ? Infinity : count)!;
    }, last.zone);
    const { start, stages } = traceBack(counters, last, lighter.point(counters), first);
    rounds.push(stages);
    const end = points.findLastIndex((point) =>
      counters.every((counter, at) => isNoHeavier(counter, point[at]!, start[at]!)),
    );
    if (end >= 0) {
      const loop = rounds.slice(end).reverse().flat();
      return { stages: traceBack(counters, first, start).stages, loop };
    }
    points.push(start);
  }
  throw tooEntangled(excerpt.selection);
}
