import Fraction from 'fraction.js';
import type { ArithmeticOperator } from '../syntax/ast';

/** A string also stands for a literal of an enumeration. */
export type Value = Fraction | boolean | string;

export const ZERO = new Fraction(0);

export function isNumber(value: Value | undefined): value is Fraction {
  return typeof value === 'object';
}

export function isWhole(number: Fraction): boolean {
  return number.d === 1n;
}

export function areEqual(left: Value, right: Value): boolean {
  return isNumber(left) && isNumber(right) ? left.equals(right) : left === right;
}

/** Exact; `div` and `%` are Euclidean. Dividing by zero gives nothing. */
export function calculate(
  left: Fraction,
  operator: ArithmeticOperator,
  right: Fraction,
): Fraction | undefined {
  if (operator === '+') return left.add(right);
  if (operator === '-') return left.sub(right);
  if (operator === '*') return left.mul(right);
  if (right.n === 0n) return undefined;
  if (operator === '/') return left.div(right);
  const rest = new Fraction((((left.s * left.n) % right.n) + right.n) % right.n);
  return operator === '%' ? rest : left.sub(rest).div(right);
}

/** An integer, a finite decimal, a fraction such as `1/3`, or the literal. */
export function exactText(value: Value): string {
  if (!isNumber(value)) return String(value);
  const places = decimalPlaces(value.d);
  return places === undefined ? value.toFraction() : decimalText(value, places);
}

/** A safe integer, a Boolean, or else the exact text. */
export function valueJson(value: Value): number | boolean | string {
  if (!isNumber(value)) return value;
  const isSafe = isWhole(value) && value.n <= Number.MAX_SAFE_INTEGER;
  return isSafe ? Number(value.s * value.n) : exactText(value);
}

/** For reading: four decimals, or four significant digits of a small number. */
export function roundedText(value: Value): string {
  if (!isNumber(value) || isWhole(value)) return exactText(value);
  let places = 4;
  while (value.n * 10n ** BigInt(places) < value.d * 1000n) places++;
  const rounded = value.round(places);
  return rounded.equals(value) ? exactText(value) : `≈${exactText(rounded)}`;
}

function decimalPlaces(denominator: bigint): number | undefined {
  let [rest, twos, fives] = [denominator, 0, 0];
  for (; rest % 2n === 0n; rest /= 2n) twos++;
  for (; rest % 5n === 0n; rest /= 5n) fives++;
  return rest === 1n ? Math.max(twos, fives) : undefined;
}

function decimalText({ s, n, d }: Fraction, places: number): string {
  const digits = String((n * 10n ** BigInt(places)) / d).padStart(places + 1, '0');
  const point = digits.length - places;
  const fraction = places > 0 ? `.${digits.slice(point)}` : '';
  return `${s < 0n ? '-' : ''}${digits.slice(0, point)}${fraction}`;
}
