import Fraction from 'fraction.js';
import { add, multiply, numberIn, numeral, type Term } from '../../smt/term';

/** A weighted sum of unknown symbols and of terms that are not taken apart. */
export type Linear = Map<Term, Fraction>;

const ONE = new Fraction(1);
const SAME_SLOPE = new Set(['+', 'and', 'or', 'to_real', 'min', 'max', 'to_int']);

/** Tracks which symbols the choices determine so far, and how terms depend on the others. */
export class Unknowns {
  /** Symbols that range over a few values, which the tables enumerate. */
  readonly choices = new Map<Term, readonly Term[]>();
  readonly definitions: Map<Term, Term>;
  /** In the order in which they got their values, which for the most part is that of their use. */
  readonly settled: Term[] = [];
  private readonly known = new Set<Term>();
  private readonly slopeCache = new Map<Term, ReadonlyMap<Term, number>>();

  constructor(definitions: ReadonlyMap<Term, Term>) {
    this.definitions = new Map(definitions);
  }

  define(symbol: Term, meaning: Term): void {
    this.definitions.set(symbol, meaning);
    this.slopeCache.clear();
  }

  settle(symbol: Term, value: Term): void {
    this.define(symbol, value);
    this.settled.push(symbol);
    // Asking now keeps the recursion shallow along a chain of definitions.
    this.slopesIn(symbol);
  }

  choose(symbol: Term, options: readonly Term[]): void {
    this.choices.set(symbol, options);
    this.slopeCache.clear();
  }

  isKnown(term: Term): boolean {
    return this.slopesIn(term).size === 0;
  }

  /** The unknown symbols in a term: 1 if it never falls as the symbol grows, -1 if it never rises, else 0. */
  slopesIn(term: Term): ReadonlyMap<Term, number> {
    if (term.constant !== undefined || this.known.has(term) || this.choices.has(term)) return NONE;
    let slopes = this.slopeCache.get(term);
    if (!slopes) {
      const meaning = this.definitions.get(term);
      slopes = meaning
        ? this.slopesIn(meaning)
        : term.operands
          ? this.combineSlopes(term)
          : new Map([[term, 1]]);
      if (slopes.size === 0) this.known.add(term);
      else this.slopeCache.set(term, slopes);
    }
    return slopes;
  }

  /** `left - right` taken apart, through the definitions of the symbols that are not yet known. */
  difference(left: Term, right: Term): Linear {
    const parts: Linear = new Map();
    const take = (term: Term, weight: Fraction): void => {
      const { operator, operands = [] } = term;
      const factor = operator === '*' ? numberIn(operands[0]!) : undefined;
      const meaning = this.definitions.get(term);
      if (meaning && !this.isKnown(term)) take(meaning, weight);
      else if (factor) take(operands[1]!, weight.mul(factor));
      else if (operator === '+' || operator === 'to_real' || operator === '-') {
        for (const operand of operands) take(operand, operator === '-' ? weight.neg() : weight);
      } else parts.set(term, weight.add(parts.get(term) ?? 0));
    };
    take(left, ONE);
    take(right, ONE.neg());
    return new Map([...parts].filter(([, weight]) => weight.n !== 0n));
  }

  private combineSlopes(term: Term): ReadonlyMap<Term, number> {
    const slopes = new Map<Term, number>();
    term.operands!.forEach((operand, position) => {
      for (const [symbol, inner] of this.slopesIn(operand)) {
        const slope = inner * slopeAt(term, position) || 0;
        slopes.set(symbol, (slopes.get(symbol) ?? slope) === slope ? slope : 0);
      }
    });
    return slopes;
  }
}

const NONE: ReadonlyMap<Term, number> = new Map();

/** The value of `symbol` at which the sum is 0. */
export function solveFor(symbol: Term, sum: Linear): Linear {
  const divisor = sum.get(symbol)!.neg();
  const others = [...sum].filter(([term]) => term !== symbol);
  return new Map(others.map(([term, weight]) => [term, weight.div(divisor)]));
}

export function total(parts: readonly (readonly [Term, Fraction])[]): Term {
  return add(parts.map(([term, weight]) => multiply(numeral(weight), term)));
}

function slopeAt({ operator, operands }: Term, position: number): number {
  if (SAME_SLOPE.has(operator!)) return 1;
  if (operator === '-' || operator === 'not') return -1;
  if (operator === '<' || operator === '<=' || operator === '=>') return position === 0 ? -1 : 1;
  if (operator === 'ite') return position === 0 ? 0 : 1;
  return operator === '*' ? Number(numberIn(operands![0]!)?.s ?? 0) : 0;
}
