import Fraction from 'fraction.js';
import {
  add,
  and,
  apply,
  equal,
  implies,
  ite,
  negate,
  numeral,
  type Term,
  TRUE,
} from '../../smt/term';
import { NoTables } from './no-tables';
import { type Linear, solveFor, type Unknowns } from './unknowns';
import type { Variables } from './variables';

interface Fact {
  readonly guard: Term;
  readonly claim: Term;
}

/** For one symbol: by guard, the facts that could fix it and the values that they give. */
type Offers = Map<Term, { fact: Fact; value: Term }[]>;

const MOST_PASSES = 500;
const ONE = numeral(new Fraction(1));

/**
 * Makes every symbol a function of the choices, losing no solution that could be the best: by
 * equations, else by the bound at which every other use of it is best off, else as a choice.
 */
export class Elimination {
  private readonly facts = new Set<Fact>();

  /** `goals` are to be as high as can be. */
  constructor(
    private readonly unknowns: Unknowns,
    private readonly variables: Variables,
    private readonly goals: readonly Term[],
  ) {}

  /** Gives what must then still hold. */
  run(assertions: readonly Term[]): Term[] {
    for (const assertion of assertions) this.note(TRUE, assertion);
    for (let pass = 0; pass < MOST_PASSES; pass++) {
      const open = [...this.facts].filter((fact) => !this.unknowns.isKnown(termOf(fact)));
      if (open.length === 0 && this.goals.every((goal) => this.unknowns.isKnown(goal))) {
        return [...this.facts].map(termOf);
      }
      const hasMoved =
        this.byEquations(open, true) || this.byEquations(open, false) || this.byBounds(open);
      if (!hasMoved && !this.byChoice(open)) break;
    }
    throw new NoTables('the configurations leave a value open');
  }

  private note(guard: Term, claim: Term): void {
    const { operator, operands = [] } = claim;
    if (operator === 'and') for (const operand of operands) this.note(guard, operand);
    else if (operator === '=>') this.note(and([guard, operands[0]!]), operands[1]!);
    else if (claim !== TRUE) this.facts.add({ guard, claim });
  }

  /** Unless `mustBeKnown`, defines one symbol by other unknowns; one at a time, so none by itself. */
  private byEquations(open: readonly Fact[], mustBeKnown: boolean): boolean {
    const { unknowns } = this;
    const offers = new Map<Term, Offers>();
    for (const fact of open) {
      const sum = fact.claim.operator === '=' ? this.sumOf(fact) : undefined;
      const parts = [...(sum?.keys() ?? [])].filter((part) => !unknowns.isKnown(part));
      if (!sum || (mustBeKnown && parts.length > 1)) continue;
      const isReal = parts.some(({ sort }) => sort === 'Real');
      for (const symbol of parts.filter((part) => unknowns.isUnknownSymbol(part))) {
        const isAlone = parts.every(
          (part) => part === symbol || !unknowns.slopesIn(part).has(symbol),
        );
        if (isAlone && (symbol.sort === 'Real' || !isReal))
          offer(offers, symbol, fact, solveFor(symbol, sum));
        if (!mustBeKnown && offers.has(symbol)) break;
      }
    }
    let hasMoved = false;
    for (const [symbol, byGuard] of offers) {
      const cover = this.variables.cover(symbol, byGuard);
      if (!cover) continue;
      const cases = cover.map((guard) => byGuard.get(guard)![0]!);
      for (const { fact, value } of cases) {
        this.facts.delete(fact);
        if (symbol.sort === 'Int' && value.sort === 'Real')
          this.note(fact.guard, equal(floor(value), value));
      }
      const otherwise = this.variables.isUnconfined(symbol) ? cases[0]?.value : undefined;
      unknowns.define(
        symbol,
        cases.reduce(
          (rest, { fact, value }) => ite(fact.guard, value, rest),
          otherwise ?? this.variables.anyValue(symbol),
        ),
      );
      if (!mustBeKnown) return true;
      hasMoved = true;
    }
    return hasMoved;
  }

  private byBounds(open: readonly Fact[]): boolean {
    const uses = new Map<Term, { fact?: Fact; slope: number }[]>();
    const noteUses = (term: Term, fact?: Fact): void => {
      for (const [symbol, slope] of this.unknowns.slopesIn(term)) {
        if (!uses.has(symbol)) uses.set(symbol, []);
        uses.get(symbol)!.push({ fact, slope });
      }
    };
    for (const fact of open) noteUses(termOf(fact), fact);
    for (const goal of this.goals) noteUses(goal);

    let hasMoved = false;
    for (const [symbol, all] of uses) {
      if (symbol.sort === 'Bool' || all.some(({ slope }) => slope === 0)) continue;
      const pushing = (side: number): (Fact | undefined)[] =>
        all.flatMap(({ fact, slope }) => (slope === side ? [fact] : []));
      hasMoved =
        [1, -1].some((side) => this.settleAtBound(symbol, side, pushing(side))) || hasMoved;
    }
    return hasMoved;
  }

  /** `pushing` are all the uses that gain as the symbol moves to `side`; each must be a plain bound. */
  private settleAtBound(
    symbol: Term,
    side: number,
    pushing: readonly (Fact | undefined)[],
  ): boolean {
    const offers = new Map<Term, Offers>();
    for (const fact of pushing) {
      const isStrict = fact?.claim.operator === '<';
      const sum =
        fact &&
        this.facts.has(fact) &&
        (isStrict || fact.claim.operator === '<=') &&
        this.sumOf(fact);
      if (!sum || !sum.has(symbol) || (isStrict && symbol.sort === 'Real')) return false;
      if ([...sum.keys()].some((part) => part !== symbol && !this.unknowns.isKnown(part)))
        return false;
      // Mirrored, so that it is a lower bound.
      const bound = side > 0 ? solveFor(symbol, sum) : negate(solveFor(symbol, sum));
      const whole = isStrict ? add([floor(bound), ONE]) : negate(floor(negate(bound)));
      offer(offers, symbol, fact, symbol.sort === 'Int' ? whole : bound);
    }
    const byGuard = offers.get(symbol);
    const cover = byGuard && this.variables.cover(symbol, byGuard);
    if (!cover) return false;

    const strongest = (values: Term[]): Term => apply('max', symbol.sort, values);
    const boundAt = (guard: Term): Term => strongest(byGuard.get(guard)!.map(({ value }) => value));
    const absent =
      side > 0 ? this.variables.anyValue(symbol) : negate(this.variables.anyValue(symbol));
    const covered = cover.reduce((rest, guard) => ite(guard, boundAt(guard), rest), absent);
    const others = [...byGuard.keys()].filter((guard) => !cover.includes(guard));
    const value = strongest([
      covered,
      ...others.map((guard) => ite(guard, boundAt(guard), covered)),
    ]);
    this.unknowns.define(symbol, side > 0 ? value : negate(value));
    for (const fact of pushing) this.facts.delete(fact!);
    return true;
  }

  private byChoice(open: readonly Fact[]): boolean {
    const symbols = new Set(
      [...open.map(termOf), ...this.goals].flatMap((term) => [
        ...this.unknowns.slopesIn(term).keys(),
      ]),
    );
    const finite = [...symbols].flatMap((symbol) => {
      const options = this.variables.options(symbol);
      return options ? [{ symbol, options }] : [];
    });
    // A ranged value may well follow from the flags and enumerations.
    const flags = finite.filter(({ symbol }) => symbol.sort === 'Bool');
    for (const { symbol, options } of flags.length > 0 ? flags : finite.slice(0, 1))
      this.unknowns.choose(symbol, options);
    return finite.length > 0;
  }

  private sumOf({ guard, claim }: Fact): Linear | undefined {
    const [left, right] = claim.operands as [Term, Term];
    return left.sort !== 'Bool' && this.unknowns.isKnown(guard)
      ? this.unknowns.difference(left, right)
      : undefined;
  }
}

const terms = new WeakMap<Fact, Term>();

function termOf(fact: Fact): Term {
  if (!terms.has(fact)) terms.set(fact, implies(fact.guard, fact.claim));
  return terms.get(fact)!;
}

function offer(offers: Map<Term, Offers>, symbol: Term, fact: Fact, value: Term): void {
  if (!offers.has(symbol)) offers.set(symbol, new Map());
  const byGuard = offers.get(symbol)!;
  byGuard.set(fact.guard, [...(byGuard.get(fact.guard) ?? []), { fact, value }]);
}

function floor(term: Term): Term {
  return term.sort === 'Int' ? term : apply('floor', 'Int', [term]);
}
