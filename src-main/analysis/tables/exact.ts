import Fraction from 'fraction.js';

/** A safe integer is always a plain number, which is what keeps the tables quick. */
export type Exact = number | Fraction;

const SAFE = BigInt(Number.MAX_SAFE_INTEGER);

export function exact(value: Fraction | boolean): Exact {
  if (typeof value === 'boolean') return Number(value);
  return value.d === 1n && value.n <= SAFE ? Number(value.s * value.n) : value;
}

export function fraction(value: Exact): Fraction {
  return typeof value === 'number' ? new Fraction(BigInt(value)) : value;
}

export function plus(left: Exact, right: Exact): Exact {
  if (typeof left === 'number' && typeof right === 'number' && Number.isSafeInteger(left + right)) {
    return left + right;
  }
  return exact(fraction(left).add(fraction(right)));
}

export function times(left: Exact, right: Exact): Exact {
  if (typeof left === 'number' && typeof right === 'number' && Number.isSafeInteger(left * right)) {
    return left * right || 0;
  }
  return exact(fraction(left).mul(fraction(right)));
}

/** Whatever uses a quotient also demands that the divisor is not zero, so any value will do then. */
export function over(left: Exact, right: Exact): Exact {
  if (right === 0) return 0;
  const isWhole = typeof left === 'number' && typeof right === 'number' && left % right === 0;
  return isWhole ? left / right || 0 : exact(fraction(left).div(fraction(right)));
}

/** The largest number of which both are whole multiples. */
export function commonUnit(left: Exact, right: Exact): Exact {
  if (typeof left !== 'number' || typeof right !== 'number') {
    return exact(fraction(left).gcd(fraction(right)).abs());
  }
  return right === 0 ? Math.abs(left) : commonUnit(right, left % right);
}

export function floor(value: Exact): Exact {
  return typeof value === 'number' ? value : exact(value.floor());
}

/** Negative, zero or positive. */
export function order(left: Exact, right: Exact): number {
  if (typeof left === 'number' && typeof right === 'number') return left - right;
  return fraction(left).compare(fraction(right));
}

export function least(left: Exact, right: Exact): Exact {
  return order(left, right) <= 0 ? left : right;
}

export function most(left: Exact, right: Exact): Exact {
  return order(left, right) >= 0 ? left : right;
}

export function exactKey(value: Exact): string {
  return typeof value === 'number' ? String(value) : value.toFraction();
}
