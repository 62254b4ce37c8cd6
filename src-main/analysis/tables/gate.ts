import { type Exact, order } from '@core/model/exact';
import { floor, least, most, over, plus, times } from './arithmetic';

/** A number that the choices determine. True is 1 and false is 0. */
export interface Gate {
  /** A gate's inputs have smaller ids. */
  readonly id: number;
  readonly operator: Operator | 'constant' | 'table';
  readonly inputs: readonly Gate[];
  /** Of a table, one for each option of its choice; of a sum, the weight of each input. */
  readonly numbers: readonly Exact[];
  /** The last choice that it depends on, which for a table is the only one; -1 for a constant. */
  readonly step: number;
  readonly low: Exact;
  readonly high: Exact;
}

export type Operator =
  'sum' | 'min' | 'max' | 'product' | 'quotient' | 'floor' | 'if' | '<' | '<=' | '=';

export const WANTS = { low: 1, high: 2, exact: 3 } as const;

export function compute(
  operator: Operator,
  inputs: readonly Exact[],
  weights: readonly Exact[],
): Exact {
  const first = inputs[0]!;
  const second = inputs[1]!;
  switch (operator) {
    case 'sum': {
      let total: Exact = 0;
      for (let at = 0; at < inputs.length; at++)
        total = plus(total, times(weights[at]!, inputs[at]!));
      return total;
    }
    case 'min':
      return inputs.reduce(least);
    case 'max':
      return inputs.reduce(most);
    case 'product':
      return times(first, second);
    case 'quotient':
      return over(first, second);
    case 'floor':
      return floor(first);
    case 'if':
      return first === 0 ? inputs[2]! : second;
    case '<':
      return Number(order(first, second) < 0);
    case '<=':
      return Number(order(first, second) <= 0);
    case '=':
      return Number(order(first, second) === 0);
  }
}

/** For each input, 1 if the result never falls as it grows, -1 if it never rises, and else 0. */
export function slopes(
  operator: Operator,
  inputs: readonly Gate[],
  weights: readonly Exact[],
): number[] {
  const [first, second] = inputs as [Gate, Gate];
  switch (operator) {
    case 'sum':
      return weights.map((weight) => Math.sign(order(weight, 0)));
    case 'product':
      return [signOf(second), signOf(first)];
    case 'quotient':
      return [signOf(second), excludesZero(second) ? -signOf(first) : 0];
    case 'if':
      return [0, 1, 1];
    case '<':
    case '<=':
      return [-1, 1];
    case '=':
      return [0, 0];
    default:
      return inputs.map(() => 1);
  }
}

/** Bounds on the result; nothing for a quotient whose divisor may come close to zero. */
export function boundsOf(
  operator: Operator,
  inputs: readonly Gate[],
  weights: readonly Exact[],
): [low: Exact, high: Exact] | undefined {
  const [first, second, third] = inputs as [Gate, Gate, Gate];
  if (operator === 'if') return [least(second.low, third.low), most(second.high, third.high)];
  if (operator === '=') {
    return [0, Number(order(first.low, second.high) <= 0 && order(second.low, first.high) <= 0)];
  }
  if (operator === 'product' || operator === 'quotient') {
    if (operator === 'quotient' && !excludesZero(second)) return undefined;
    const corners = [first.low, first.high].flatMap((left) =>
      [second.low, second.high].map((right) => compute(operator, [left, right], weights)),
    );
    return [corners.reduce(least), corners.reduce(most)];
  }
  const rises = slopes(operator, inputs, weights).map((slope) => slope > 0);
  const at = (isHigh: boolean): Exact =>
    compute(
      operator,
      inputs.map(({ low, high }, input) => (rises[input] === isHigh ? high : low)),
      weights,
    );
  return [at(false), at(true)];
}

function signOf({ low, high }: Gate): number {
  return order(low, 0) >= 0 ? 1 : order(high, 0) <= 0 ? -1 : 0;
}

function excludesZero({ low, high }: Gate): boolean {
  return order(low, 0) > 0 || order(high, 0) < 0;
}
