import type Fraction from 'fraction.js';
import { ZERO } from '@core/model/value';
import { ONE } from './linear';

/** Coefficients from the constant term up. The last is not zero. */
type Polynomial = readonly Fraction[];

/** A quotient of two polynomials in one variable, in lowest terms. */
export class RationalFunction {
  private constructor(
    private readonly above: Polynomial,
    /** Its last coefficient is 1. */
    private readonly below: Polynomial,
  ) {}

  static line(start: Fraction, slope = ZERO): RationalFunction {
    return new RationalFunction(trimmed([start, slope]), [ONE]);
  }

  private static reduced(above: Polynomial, below: Polynomial): RationalFunction {
    let [common, rest] = [below, above];
    while (rest.length > 0) [common, rest] = [rest, divided(common, rest).rest];
    const divisor = product(common, [below.at(-1)!.div(common.at(-1)!)]);
    return new RationalFunction(divided(above, divisor).quotient, divided(below, divisor).quotient);
  }

  get degree(): number {
    return Math.max(this.above.length, this.below.length) - 1;
  }

  get isPolynomial(): boolean {
    return this.below.length === 1;
  }

  /** The sign that it has for all large arguments. */
  get finalSign(): bigint {
    return this.above.at(-1)?.s ?? 0n;
  }

  /** What it tends to for large arguments, unless it grows or falls without end. */
  get limit(): Fraction | undefined {
    if (this.above.length > this.below.length) return undefined;
    return this.above[this.below.length - 1] ?? ZERO;
  }

  /** Whether this is its value at 0. */
  startsAt(value: Fraction): boolean {
    return this.below[0]!.n !== 0n && value.mul(this.below[0]!).equals(this.above[0] ?? ZERO);
  }

  plus(other: RationalFunction, factor = ONE): RationalFunction {
    const added = product(product(other.above, [factor]), this.below);
    const above = sum(product(this.above, other.below), added);
    return RationalFunction.reduced(above, product(this.below, other.below));
  }

  times({ above, below }: RationalFunction): RationalFunction {
    return RationalFunction.reduced(product(this.above, above), product(this.below, below));
  }

  over({ above, below }: RationalFunction): RationalFunction {
    return RationalFunction.reduced(product(this.above, below), product(this.below, above));
  }
}

function trimmed(terms: readonly Fraction[]): Polynomial {
  return terms.slice(0, terms.findLastIndex((term) => term.n !== 0n) + 1);
}

function sum(left: Polynomial, right: Polynomial): Polynomial {
  const longer = left.length > right.length ? left : right;
  return trimmed(longer.map((_, power) => (left[power] ?? ZERO).add(right[power] ?? ZERO)));
}

function product(left: Polynomial, right: Polynomial): Polynomial {
  const terms = Array<Fraction>(left.length + right.length).fill(ZERO);
  left.forEach((first, power) =>
    right.forEach((second, more) => {
      terms[power + more] = terms[power + more]!.add(first.mul(second));
    }),
  );
  return trimmed(terms);
}

function divided(rest: Polynomial, by: Polynomial): { quotient: Polynomial; rest: Polynomial } {
  let quotient: Polynomial = [];
  while (rest.length >= by.length) {
    const lower = Array<Fraction>(rest.length - by.length).fill(ZERO);
    const term = rest.at(-1)!.div(by.at(-1)!);
    quotient = sum(quotient, [...lower, term]);
    rest = sum(rest, product(by, [...lower, term.neg()]));
  }
  return { quotient, rest };
}
