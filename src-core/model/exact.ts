import Fraction from 'fraction.js';
import { LIMITS } from '../limits';
import type { ArithmeticOperator } from '../syntax/ast';
import { calculate } from './value';

/**
 * A value where speed matters: safe integers are always plain numbers.
 * Booleans are 0 and 1, literals are numbered, and `NaN` is what dividing by zero gives.
 */
export type Exact = number | Fraction;

const HUGE = 10n ** BigInt(LIMITS.numberDigits);

export function exactOf(number: Fraction | boolean): Exact {
  if (typeof number === 'boolean') return Number(number);
  const isSmall = number.d === 1n && number.n <= Number.MAX_SAFE_INTEGER;
  return isSmall ? Number(number.s * number.n) : number;
}

export function fractionOf(value: Exact): Fraction {
  return typeof value === 'number' ? new Fraction(BigInt(value)) : value;
}

/** Equal only for equal values. */
export function exactKey(value: Exact): number | string {
  return typeof value === 'number' ? value : value.toFraction();
}

export function isUndefined(value: Exact): boolean {
  return Number.isNaN(value);
}

/** Searches stop at such a value, since repeated squaring would soon take all the time there is. */
export function isHuge(value: Exact): boolean {
  return typeof value !== 'number' && (value.n >= HUGE || value.d >= HUGE);
}

export function operate(left: Exact, operator: ArithmeticOperator, right: Exact): Exact {
  if (typeof left === 'number' && typeof right === 'number') {
    const quick = operateOnSmall(left, operator, right);
    // Adding 0 turns -0 into 0.
    if (Number.isSafeInteger(quick)) return quick + 0;
  }
  if (isUndefined(left) || isUndefined(right)) return NaN;
  const result = calculate(fractionOf(left), operator, fractionOf(right));
  return result ? exactOf(result) : NaN;
}

/** Negative, zero or positive; `NaN` if either is undefined. The ends of intervals may be infinite. */
export function order(left: Exact, right: Exact): number {
  if (left === right) return 0;
  if (typeof left === 'number') {
    if (typeof right === 'number') return left - right;
    return Number.isFinite(left) ? fractionOf(left).compare(right) : left;
  }
  return typeof right === 'number' ? -order(right, left) : left.compare(right);
}

function operateOnSmall(left: number, operator: ArithmeticOperator, right: number): number {
  if (operator === '+') return left + right;
  if (operator === '-') return left - right;
  if (operator === '*') return left * right;
  if (left < 0 || right <= 0) return NaN;
  const rest = left % right;
  if (operator === '%') return rest;
  return operator === 'div' || rest === 0 ? (left - rest) / right : NaN;
}
