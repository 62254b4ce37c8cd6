import {
  add,
  compare,
  equal,
  FALSE,
  multiply,
  numeral,
  ONE,
  type Term,
  TRUE,
  ZERO,
} from '../../smt/term';
import type { EncodedInstance } from './encoded-instance';
import type { Encoding } from './encoding';
import type { Knowledge } from './knowledge';

/**
 * Ties each instance's numbers to one weighted mean of its configurations. That is implied, but it
 * lets a solver see by arithmetic alone that a gain in one number costs so much of another.
 */
export function stateConvexHulls(encoding: Encoding, knowledge: Knowledge): void {
  for (const instance of encoding.instances) {
    const { elections, other, present } = instance;
    if (elections.size > 1 && other === FALSE && present === TRUE)
      stateHull(encoding, instance, knowledge);
  }
}

function stateHull({ script }: Encoding, instance: EncodedInstance, knowledge: Knowledge): void {
  const { component, elections, values } = instance;
  const bounds = [...elections.keys()].map((index) => knowledge.boundsIn(component, index));
  let shares: Term[] | undefined;
  for (const [key, value] of values) {
    for (const side of ['low', 'high'] as const) {
      const ends = bounds.flatMap((known) => known.get(key)?.[side] ?? []);
      if (ends.length < bounds.length) continue;
      const weights = (shares ??= declareShares());
      const mean = add(ends.map((end, at) => multiply(numeral(end), weights[at]!)));
      script.assert(side === 'low' ? compare(mean, '<=', value) : compare(value, '<=', mean));
    }
  }

  function declareShares(): Term[] {
    // Either sort will do, and mixing them makes for a harder logic.
    const sort = script.logic.includes('I') ? 'Int' : 'Real';
    const declared = [...elections.values()].map((elected) => {
      const share = script.declare(sort, instance.label('#share'));
      script.assert(compare(ZERO, '<=', share));
      script.assert(equal(elected, compare(ONE, '<=', share)));
      return share;
    });
    script.assert(equal(add(declared), ONE));
    return declared;
  }
}
