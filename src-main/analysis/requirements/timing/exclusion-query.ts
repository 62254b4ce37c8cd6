import Fraction from 'fraction.js';
import { TRUE } from '@core/model/expression';
import type { Query } from '../../../smt/solver';
import {
  add,
  and,
  compare,
  equal,
  implies,
  ite,
  not,
  numeral,
  or,
  type Term,
  ZERO,
} from '../../../smt/term';
import { type Counter, startOf } from '../monitor';
import { SignalEncoder, type SignalSpace } from '../signal-space';
import type { Exclusion } from './reach-clash';

const whole = (value: number): Term => numeral(new Fraction(value));

/**
 * Is unsatisfiable if the zones hold the start, are closed under one legal tick, and never have
 * all the excluded demands in force. The tick is written anew from the patterns.
 */
export function exclusionQuery(
  space: SignalSpace,
  { counters: excluded, excerpt, zones }: Exclusion,
): Query {
  const { counters, slopes, selection } = excerpt;
  const encoder = new SignalEncoder(space);
  const { script } = encoder;
  const now = new Map(
    counters.map((counter) => [counter, script.declare('Int', () => counter.role)]),
  );
  const next = new Map<Counter, Term>();
  const isFull = (counter: Counter): Term => equal(now.get(counter)!, whole(counter.bound));
  const legal: Term[] = [];

  for (const [{ requirement, counters: own, standing }, isTimed] of selection) {
    legal.push(encoder.truth(standing.predicate));
    if (!isTimed) continue;
    const { trigger = TRUE, response, release } = requirement;
    const [cause, effect, released] = [trigger, response, release].map((one) =>
      encoder.truth(one),
    ) as [Term, Term, Term];
    let fires = cause;
    for (const counter of own) {
      const [count, bound] = [now.get(counter)!, whole(counter.bound)];
      script.assert(and([compare(ZERO, '<=', count), compare(count, '<=', bound)]));
      const onward = ite(isFull(counter), bound, add([count, whole(1)]));
      if (counter.role === 'held') {
        fires = and([cause, isFull(counter)]);
        legal.push(implies(fires, or([effect, released])));
        next.set(counter, ite(cause, onward, ZERO));
      } else if (counter.role === 'within') {
        legal.push(implies(isFull(counter), effect));
        next.set(
          counter,
          ite(and([or([cause, compare(ZERO, '<', count)]), not(effect)]), onward, ZERO),
        );
      } else {
        legal.push(or([isFull(counter), effect, released]));
        next.set(counter, ite(released, bound, ite(fires, ZERO, onward)));
      }
    }
  }

  const isCovered = (countOf: (counter: Counter) => Term): Term => {
    const counts = [
      ZERO,
      ...counters.map((counter) => script.name(countOf(counter), () => 'count')),
    ];
    const inside = zones.map((zone) =>
      zone
        .differences(slopes)
        .map(({ above, below, most }) =>
          compare(counts[above]!, '<=', add([counts[below]!, whole(most)])),
        ),
    );
    return or(inside.map(and));
  };
  const clashes = and(
    excluded.map((one) => (one.role === 'lasting' ? not(isFull(one)) : isFull(one))),
  );
  const escapes = and([...legal, not(isCovered((counter) => next.get(counter)!))]);
  const missesStart = not(isCovered((counter) => whole(startOf(counter))));
  script.assert(
    or([missesStart, and([isCovered((counter) => now.get(counter)!), or([clashes, escapes])])]),
  );
  return { ...script.query([]), oneShot: true };
}
