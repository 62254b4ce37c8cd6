import type { Exact } from '@core/model/exact';

/** Holds every value that something can take. Its ends are whole or infinite, and rounded outward. */
export interface Interval {
  readonly low: number;
  readonly high: number;
}

/** Doubles calculate exactly up to here. */
const LARGEST = 2 ** 50;

export const EVERYTHING: Interval = { low: -Infinity, high: Infinity };

export function between(low: number, high: number): Interval {
  return {
    low: low >= -LARGEST ? Math.min(Math.floor(low), LARGEST) + 0 : -Infinity,
    high: high <= LARGEST ? Math.max(Math.ceil(high), -LARGEST) + 0 : Infinity,
  };
}

export function enclosing(low: Exact, high: Exact): Interval {
  const whole = (value: Exact, round: 'floor' | 'ceil'): number => {
    if (typeof value === 'number') return value;
    const { s, n } = value[round]();
    return Number(s * n);
  };
  return between(whole(low, 'floor'), whole(high, 'ceil'));
}

export function isEmpty({ low, high }: Interval): boolean {
  return low > high;
}

export function isPoint({ low, high }: Interval): boolean {
  return low === high;
}

export function contains(outer: Interval, inner: Interval): boolean {
  return outer.low <= inner.low && inner.high <= outer.high;
}

export function join(one: Interval, other: Interval): Interval {
  return { low: Math.min(one.low, other.low), high: Math.max(one.high, other.high) };
}

export function meet(one: Interval, other: Interval): Interval {
  return { low: Math.max(one.low, other.low), high: Math.min(one.high, other.high) };
}

export function opposite({ low, high }: Interval): Interval {
  return between(-high, -low);
}

/** The results that are defined. */
export function combine(
  left: Interval,
  operator: '+' | '*' | '/' | 'div' | '%' | 'min' | 'max',
  right: Interval,
): Interval {
  if (operator === '+') return between(left.low + right.low, left.high + right.high);
  if (operator === 'min' || operator === 'max')
    return between(Math[operator](left.low, right.low), Math[operator](left.high, right.high));
  if (operator === '*') return corners(left, right, (a, b) => (a === 0 || b === 0 ? 0 : a * b));
  if (operator === '%') return remainder(left, right);
  if (right.low <= 0 && right.high >= 0) return EVERYTHING;
  const round = operator === '/' ? Number : right.low > 0 ? Math.floor : Math.ceil;
  return corners(left, right, (a, b) => (Number.isFinite(b) ? round(a / b) : NaN));
}

function remainder(left: Interval, right: Interval): Interval {
  const modulus = Math.max(-right.low, right.high, 1);
  const isOneLap =
    isPoint(right) && Math.floor(left.low / modulus) === Math.floor(left.high / modulus);
  if (!isOneLap) return between(0, modulus - 1);
  const start = Math.floor(left.low / modulus) * modulus;
  return between(left.low - start, left.high - start);
}

/** A `NaN` at any corner leaves both ends open. */
function corners(left: Interval, right: Interval, at: (a: number, b: number) => number): Interval {
  const values = [left.low, left.high].flatMap((a) => [at(a, right.low), at(a, right.high)]);
  return between(Math.min(...values), Math.max(...values));
}
