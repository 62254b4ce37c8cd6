import Fraction from 'fraction.js';
import { LIMITS } from '../limits';
import type { Problem } from '../syntax/problem';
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

/** Why the duration cannot be counted in the ticks of `root`, if it cannot. */
export function durationFault(
  duration: Duration,
  tick: Fraction,
  root: string,
): Pick<Problem, 'code' | 'message'> | undefined {
  const ticks = ticksIn(duration, tick);
  if (ticks.gt(LIMITS.durationTicks)) {
    const message = `A duration is at most ${LIMITS.durationTicks.toLocaleString('en')} ticks.`;
    return { code: 'limit', message };
  }
  if (isWhole(ticks)) return undefined;
  const message = `${timeText(duration.amount)} is no whole number of ticks: in '${root}' a tick is ${timeText(tick)}. Change it, or give '${root}' a finer 'tick'.`;
  return { code: 'duration', message };
}

/** In the largest unit that keeps the number whole. */
export function timeText(microseconds: Fraction): string {
  if (microseconds.equals(0)) return '0 ms';
  const [unit, scale] = [...MICROSECONDS_IN].findLast(([, size]) =>
    isWhole(microseconds.div(size)),
  ) ?? ['us', 1];
  return `${exactText(microseconds.div(scale))} ${unit}`;
}
