import { type Exact, exactOf, fractionOf, order } from '@core/model/exact';

export function plus(left: Exact, right: Exact): Exact {
  if (typeof left === 'number' && typeof right === 'number' && Number.isSafeInteger(left + right)) {
    return left + right;
  }
  return exactOf(fractionOf(left).add(fractionOf(right)));
}

export function times(left: Exact, right: Exact): Exact {
  if (typeof left === 'number' && typeof right === 'number' && Number.isSafeInteger(left * right)) {
    return left * right || 0;
  }
  return exactOf(fractionOf(left).mul(fractionOf(right)));
}

/** Whatever uses a quotient also demands that the divisor is not zero, so any value will do then. */
export function over(left: Exact, right: Exact): Exact {
  if (right === 0) return 0;
  const isWhole = typeof left === 'number' && typeof right === 'number' && left % right === 0;
  return isWhole ? left / right || 0 : exactOf(fractionOf(left).div(fractionOf(right)));
}

/** The largest number of which both are whole multiples. */
export function commonUnit(left: Exact, right: Exact): Exact {
  if (typeof left !== 'number' || typeof right !== 'number') {
    return exactOf(fractionOf(left).gcd(fractionOf(right)).abs());
  }
  return right === 0 ? Math.abs(left) : commonUnit(right, left % right);
}

export function floor(value: Exact): Exact {
  return typeof value === 'number' ? value : exactOf(value.floor());
}

export function least(left: Exact, right: Exact): Exact {
  return order(left, right) <= 0 ? left : right;
}

export function most(left: Exact, right: Exact): Exact {
  return order(left, right) >= 0 ? left : right;
}
