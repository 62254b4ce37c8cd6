import type Fraction from 'fraction.js';
import { numberIn, type Term, ZERO } from '../../smt/term';
import { factsOf, sidesOf } from '../tables/facts';
import { type Linear, Unknowns } from '../tables/unknowns';

/** A missing end is infinite. */
export interface Interval {
  readonly low?: Fraction;
  readonly high?: Fraction;
}

const ROUNDS = 4;
const RELATIONS = new Set(['=', '<', '<=']);

/** Bounds that the unconditional linear comparisons among some assertions put on their terms. */
export class Intervals {
  private readonly ofSymbols = new Map<Term, Interval>();
  private readonly unknowns: Unknowns;

  constructor(assertions: readonly Term[], definitions: ReadonlyMap<Term, Term>) {
    this.unknowns = new Unknowns(definitions);
    const atMostZero = assertions
      .flatMap((assertion) => factsOf(assertion))
      .filter(({ guard, claim }) => guard.constant === true && RELATIONS.has(claim.operator!))
      .flatMap((fact) => {
        const sum = sidesOf(fact, this.unknowns);
        if (!sum) return [];
        return fact.claim.operator === '=' ? [sum, negated(sum)] : [sum];
      });
    for (let round = 0; round < ROUNDS; round++) atMostZero.forEach((sum) => this.tighten(sum));
  }

  of(term: Term): Interval {
    const number = numberIn(term);
    if (number) return { low: number, high: number };
    if (term.operator === 'ite')
      return hull(this.ofSum(term.operands![1]!), this.ofSum(term.operands![2]!));
    return this.ofSymbols.get(term) ?? {};
  }

  private ofSum(term: Term): Interval {
    const sum = this.unknowns.difference(term, ZERO);
    return {
      low: totalOf(this.leastParts(sum)),
      high: totalOf(this.leastParts(negated(sum)))?.neg(),
    };
  }

  private leastParts(sum: Linear): (Fraction | undefined)[] {
    return [...sum].map(([term, weight]) =>
      this.of(term)[weight.s > 0n ? 'low' : 'high']?.mul(weight),
    );
  }

  /** Each part can be at most what the others leave at their least. */
  private tighten(sum: Linear): void {
    const least = this.leastParts(sum);
    const finite = least.filter((part) => part !== undefined);
    if (finite.length < least.length - 1) return;
    const total = totalOf(finite)!;
    [...sum].forEach(([term, weight], at) => {
      const own = least[at];
      if (term.operator || numberIn(term) || (own && finite.length < least.length)) return;
      const limit = total
        .sub(own ?? 0)
        .neg()
        .div(weight);
      const { low, high } = this.of(term);
      const isWhole = term.sort === 'Int';
      if (weight.s > 0n && !high?.lte(limit))
        this.ofSymbols.set(term, { low, high: isWhole ? limit.floor() : limit });
      if (weight.s < 0n && !low?.gte(limit))
        this.ofSymbols.set(term, { low: isWhole ? limit.ceil() : limit, high });
    });
  }
}

export function hull(a: Interval, b: Interval): Interval {
  return {
    low: a.low && b.low && (a.low.lt(b.low) ? a.low : b.low),
    high: a.high && b.high && (a.high.gt(b.high) ? a.high : b.high),
  };
}

export function meet(a: Interval, b: Interval = {}): Interval {
  return {
    low: a.low && b.low?.gt(a.low) !== true ? a.low : b.low,
    high: a.high && b.high?.lt(a.high) !== true ? a.high : b.high,
  };
}

function negated(sum: Linear): Linear {
  return new Map([...sum].map(([term, weight]) => [term, weight.neg()]));
}

function totalOf(parts: readonly (Fraction | undefined)[]): Fraction | undefined {
  return parts.reduce((sum, part) => sum && part?.add(sum), numberIn(ZERO));
}
