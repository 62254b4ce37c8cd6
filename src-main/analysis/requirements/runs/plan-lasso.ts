import type { Effort } from '../effort';
import { type Counter, isNoHeavier } from '../monitor';
import { type Excerpt, tooEntangled, type Visit } from './excerpt';
import { type Plan, type Stage, traceBack } from './plan';
import { Zone } from './zone';

const MOST_ZONES = 200_000;
const MOST_ROUNDS = 2_000;
/** A loop is looked for this far back, and beyond that only by its return to the very same zone. */
const NEAR_ANCESTORS = 32;

interface Frame {
  readonly visit: Visit;
  /** The most promising is last. */
  readonly untried: Visit[];
}

/** An infinite run of the excerpt from the given counts; nothing if there is none. */
export async function planLasso(
  excerpt: Excerpt,
  start: readonly number[],
  effort: Effort,
): Promise<Plan | undefined> {
  const { counters, slopes } = excerpt;
  const stack: Frame[] = [];
  const onStack = new Map<string, Visit>();
  let doomed: Zone[] = [];
  const enter = (visit: Visit): void => {
    const burdens = new Map(
      excerpt.successors(visit).map((next) => [next, burdenOf(counters, next.zone)]),
    );
    const untried = [...burdens.keys()].sort((a, b) => burdens.get(b)! - burdens.get(a)!);
    stack.push({ visit, untried });
    onStack.set(visit.zone.key, visit);
  };

  enter({ zone: Zone.at(start) });
  for (let entered = 0; stack.length > 0;) {
    const { visit, untried } = stack.at(-1)!;
    const next = untried.pop();
    if (!next) {
      stack.pop();
      onStack.delete(visit.zone.key);
      doomed = [visit.zone, ...doomed.filter((zone) => !visit.zone.covers(zone, slopes))];
    } else if (!doomed.some((zone) => zone.covers(next.zone, slopes))) {
      const ancestor =
        stack.slice(-NEAR_ANCESTORS).findLast((frame) => next.zone.covers(frame.visit.zone, slopes))
          ?.visit ?? onStack.get(next.zone.key);
      if (ancestor) return closeLoop(excerpt, ancestor, next);
      if (++entered > MOST_ZONES) throw tooEntangled(excerpt.selection);
      await effort.breathe();
      enter(next);
    }
  }
  return undefined;
}

function burdenOf(counters: readonly Counter[], zone: Zone): number {
  return counters.reduce((sum, { role, bound }, at) => {
    const share = role === 'lasting' ? 1 - zone.most(at) / bound : zone.least(at) / bound;
    return sum + share + Math.ceil(share);
  }, 0);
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
