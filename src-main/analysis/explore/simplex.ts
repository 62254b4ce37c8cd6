import type Fraction from 'fraction.js';
import { difference, isFixed, type Linear, moving, solvedFor, substituted } from './linear';

/** Bounds the time; whatever has been reached by then is still reachable. */
const MOST_PIVOTS = 2_000;

/**
 * How high `objective` can go while no form in `floors` goes below zero, by the simplex method
 * with Bland's rule. The origin must be such a point. Variables are numbered from 0 and may move
 * either way; the slack of a floor has a negative number.
 */
export function highest(objective: Linear, floors: readonly Linear[]): Fraction | 'unbounded' {
  const rows = new Map(floors.filter((it) => !isFixed(it)).map((it, index) => [-1 - index, it]));
  for (let pivots = 0; pivots < MOST_PIVOTS; pivots++) {
    const improving = [...objective.slopes].filter(([it, slope]) => it >= 0 || slope.s > 0n);
    if (improving.length === 0) break;
    const [entering, gain] = improving.reduce((best, it) => (it[0] > best[0] ? it : best));
    const leaving = firstToBind(rows, entering, gain.s);
    if (leaving === undefined) return 'unbounded';

    const solution = solvedFor(difference(rows.get(leaving)!, moving(leaving)), entering);
    rows.delete(leaving);
    rows.forEach((row, slack) => rows.set(slack, substituted(row, entering, solution)));
    if (entering < 0) rows.set(entering, solution);
    objective = substituted(objective, entering, solution);
  }
  return objective.value;
}

function firstToBind(
  rows: ReadonlyMap<number, Linear>,
  variable: number,
  direction: bigint,
): number | undefined {
  let first: { slack: number; room: Fraction } | undefined;
  for (const [slack, { value, slopes }] of rows) {
    const slope = slopes.get(variable);
    if (!slope || slope.s === direction) continue;
    const room = value.div(slope.abs());
    if (!first || room.lt(first.room) || (room.equals(first.room) && slack > first.slack))
      first = { slack, room };
  }
  return first?.slack;
}
