import Fraction from 'fraction.js';
import type { Duration } from './dynamics';
import { exactText, isWhole } from './value';

export const MICROSECONDS_IN: ReadonlyMap<string, number> = new Map([
  ['us', 1],
  ['ms', 1_000],
  ['s', 1_000_000],
  ['min', 60_000_000],
]);

export const DEFAULT_TICK = new Fraction(1_000);

/** Whole only if the duration is a multiple of the tick. */
export function ticksIn({ amount, unit }: Duration, tick: Fraction): Fraction {
  return unit === 'ticks' ? amount : amount.div(tick);
}

/** In the largest unit that keeps the number whole. */
export function timeText(microseconds: Fraction): string {
  if (microseconds.equals(0)) return '0 ms';
  const [unit, scale] = [...MICROSECONDS_IN].findLast(([, size]) =>
    isWhole(microseconds.div(size)),
  ) ?? ['us', 1];
  return `${exactText(microseconds.div(scale))} ${unit}`;
}
