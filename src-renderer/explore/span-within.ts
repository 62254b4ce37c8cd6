import Fraction from 'fraction.js';
import type { ShownValue } from '@core/contract/solution';

/** Where a value, which may be free, lies in a bounded range: from 0 to 1. */
export function spanWithin(
  range: ShownValue,
  value: ShownValue,
): { from: number; to: number } | undefined {
  const { min, max } = range.free ?? {};
  const { min: low, max: high } = value.free ?? { min: value.exact, max: value.exact };
  if (!min || !max || !low || !high) return undefined;
  const width = new Fraction(max).sub(min);
  if (width.lte(0)) return undefined;
  const place = (exact: string): number =>
    Math.max(0, Math.min(1, new Fraction(exact).sub(min).div(width).round(4).valueOf()));
  return { from: place(low), to: place(high) };
}
