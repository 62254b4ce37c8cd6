import type { Formula } from '@core/behavior/formula';
import { isPoint } from './interval';
import type { Move, Net, Place } from './net';

/**
 * A weighted sum over columns. A place's column is its number, and counts its token; the column of
 * a variable that is not unfolded follows those of all places.
 */
export type Weights = Map<number, number>;

/**
 * By how much a move changes each column: a constant, under the key `CONSTANT`, plus a multiple of
 * each variable that is a key. Under `UNKNOWN` are the columns that change in any other way.
 */
export type Change = Map<number, Weights>;

export const [CONSTANT, UNKNOWN] = [-1, -2];

export function changeBy({ places, unfolded }: Net, { from, to, updates }: Move): Change {
  const change: Change = new Map();
  const add = (key: number, column: number, amount: number): void => {
    if (!change.has(key)) change.set(key, new Map());
    addWeight(change.get(key)!, column, amount);
  };
  if (from !== to) {
    add(CONSTANT, from, -1);
    add(CONSTANT, to, 1);
  }
  for (const { variable, value } of updates) {
    if (unfolded.has(variable)) continue;
    const column = places.length + variable;
    const difference: Weights = new Map();
    const isLinear = collect(value, 1, places[from]!, difference);
    collect({ kind: 'variable', variable }, -1, places[from]!, difference);
    if (isLinear && [...difference.values()].every(isSmall))
      for (const [key, amount] of difference) add(key, column, amount);
    else add(UNKNOWN, column, 1);
  }
  return change;
}

export function addWeight(weights: Weights, column: number, amount: number): void {
  const total = (weights.get(column) ?? 0) + amount;
  if (total === 0) weights.delete(column);
  else weights.set(column, total);
}

/** Products of two such numbers, and long sums of those, are still exact. */
export function isSmall(weight: number): boolean {
  return Math.abs(weight) < 2 ** 20;
}

/** Adds a multiple of the formula to a linear form, if it is linear. */
function collect(formula: Formula, factor: number, place: Place, form: Weights): boolean {
  if (!isSmall(factor)) return false;
  if (formula.kind === '+')
    return formula.operands.every((one) => collect(one, factor, place, form));
  if (formula.kind === '*') {
    const [left, right] = formula.operands;
    const [number, other] = left.kind === 'constant' ? [left, right] : [right, left];
    const isScaled = number.kind === 'constant' && typeof number.value === 'number';
    return isScaled && collect(other, factor * (number.value as number), place, form);
  }
  if (formula.kind === 'variable') {
    const known = place.values.get(formula.variable);
    if (known && isPoint(known) && isSmall(known.low))
      addWeight(form, CONSTANT, factor * known.low);
    else addWeight(form, formula.variable, factor);
    return true;
  }
  if (formula.kind !== 'constant' || typeof formula.value !== 'number') return false;
  addWeight(form, CONSTANT, factor * formula.value);
  return isSmall(formula.value);
}
