import type { Term } from '../../smt/term';
import { byBounds } from './by-bounds';
import { byEquations } from './by-equations';
import { type Fact, factsOf, type Settlement } from './facts';
import { NoTables } from './no-tables';
import type { Pace } from './pace';
import type { Unknowns } from './unknowns';
import type { Variables } from './variables';

const MOST_PASSES = 200;

/**
 * Makes every symbol a function of the choices, losing no solution that could be the best: by
 * equations, else by the bound at which every other use of it is best off, else as a choice.
 */
export class Elimination {
  private facts = new Set<Fact>();
  /** For each unknown, the facts that mentioned it when the pass began. */
  private mentions = new Map<Term, Fact[]>();

  /** `goals` are to be as high as can be. */
  constructor(
    private readonly unknowns: Unknowns,
    private readonly variables: Variables,
    private readonly goals: readonly Term[],
    private readonly pace: Pace,
  ) {}

  /** Gives what must then still hold. */
  async run(assertions: readonly Term[]): Promise<Term[]> {
    this.facts = new Set(assertions.flatMap((assertion) => factsOf(assertion)));
    for (let pass = 0; pass < MOST_PASSES; pass++) {
      await this.index();
      if (this.mentions.size === 0) return [...this.facts].map(({ term }) => term);
      const hasMoved = (await this.propagate()) || (await this.substitute()) || this.choose();
      if (!hasMoved) break;
    }
    throw new NoTables('the configurations leave a value open');
  }

  private async index(): Promise<void> {
    this.mentions = new Map(this.goals.flatMap(this.symbolsIn).map((symbol) => [symbol, []]));
    await this.pace.map([...this.facts], (fact) => {
      for (const symbol of this.symbolsIn(fact.term)) {
        if (!this.mentions.has(symbol)) this.mentions.set(symbol, []);
        this.mentions.get(symbol)!.push(fact);
      }
    });
  }

  /** Settles what follows from known values, in waves that each look only where the last one reached. */
  private async propagate(): Promise<boolean> {
    const { unknowns, variables } = this;
    let hasMoved = false;
    for (let wave = [...this.mentions.keys()]; wave.length > 0;) {
      const found = await this.pace.map(wave, (symbol) => {
        const facts = this.factsAbout(symbol);
        const own = facts.filter(({ term }) => unknowns.slopesIn(term).size === 1);
        return (
          byEquations(symbol, own, unknowns, variables) ??
          byBounds(symbol, facts, this.goals, unknowns, variables)
        );
      });
      const settlements = found.filter((settlement) => settlement !== undefined);
      this.settle(settlements);
      hasMoved ||= settlements.length > 0;
      const touched = new Set(settlements.flatMap(({ symbol }) => this.factsAbout(symbol)));
      wave = [...new Set([...touched].flatMap(({ term }) => this.symbolsIn(term)))];
    }
    return hasMoved;
  }

  /** Defines unknowns by others, none of which is defined in the same pass, so none by itself. */
  private async substitute(): Promise<boolean> {
    const settlements: Settlement[] = [];
    const [defined, used] = [new Set<Term>(), new Set<Term>()];
    await this.pace.map([...this.mentions.keys()], (symbol) => {
      if (used.has(symbol)) return;
      const isUntouched = ({ claim, term }: Fact): boolean =>
        claim.operator === '=' && !this.symbolsIn(term).some((other) => defined.has(other));
      const facts = this.factsAbout(symbol).filter(isUntouched);
      const settlement = byEquations(symbol, facts, this.unknowns, this.variables);
      if (!settlement) return;
      settlements.push(settlement);
      defined.add(symbol);
      for (const other of this.symbolsIn(settlement.value)) used.add(other);
    });
    this.settle(settlements);
    return settlements.length > 0;
  }

  private choose(): boolean {
    const finite = [...this.mentions.keys()].flatMap((symbol) => {
      const options = this.variables.options(symbol);
      return options ? [{ symbol, options }] : [];
    });
    // A ranged value may well follow from the flags and enumerations.
    const flags = finite.filter(({ symbol }) => symbol.sort === 'Bool');
    for (const { symbol, options } of flags.length > 0 ? flags : this.apart(finite)) {
      this.unknowns.choose(symbol, options);
    }
    return finite.length > 0;
  }

  /** Some of the candidates, no two of which share an equation. */
  private apart<Candidate extends { symbol: Term }>(candidates: readonly Candidate[]): Candidate[] {
    const taken = new Set<Fact>();
    return candidates.filter(({ symbol }) => {
      const equations = this.factsAbout(symbol).filter(
        ({ claim, term }) => claim.operator === '=' && this.unknowns.slopesIn(term).size === 2,
      );
      if (equations.some((equation) => taken.has(equation))) return false;
      for (const equation of equations) taken.add(equation);
      return true;
    });
  }

  private settle(settlements: readonly Settlement[]): void {
    for (const { symbol, value, spent, provisos = [] } of settlements) {
      this.unknowns.settle(symbol, value);
      for (const fact of spent) this.facts.delete(fact);
      for (const fact of provisos.flatMap((proviso) => factsOf(proviso))) this.facts.add(fact);
    }
  }

  private factsAbout(symbol: Term): Fact[] {
    return this.mentions.get(symbol)!.filter((fact) => this.facts.has(fact));
  }

  private readonly symbolsIn = (term: Term): Term[] => [...this.unknowns.slopesIn(term).keys()];
}
