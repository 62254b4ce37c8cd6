import type { Formula } from '@core/behavior/formula';
import type { Party, System, Update } from '@core/behavior/system';
import { groupBy } from '@core/group-by';
import { and, equal, implies, not, or, type Term } from '../../../smt/term';
import { taking } from '../goal';
import { assertAtMostOne, StateTerms, UNNAMED, within } from './state-terms';

/** The state that one step, whichever, leads to from another. */
export class SuccessorTerms extends StateTerms {
  /** By automaton. */
  private readonly arrivals: { when: Term; location: number }[][];
  /** By variable. */
  private readonly writes: { when: Term; value: Formula }[][];
  private readonly places = new Map<string, Term>();
  private readonly values = new Map<number, Term>();

  constructor(
    private readonly system: System,
    private readonly before: StateTerms,
  ) {
    super(before.script);
    const { script } = this;
    this.arrivals = system.automata.map(() => []);
    this.writes = system.variables.map(() => []);

    const firings = system.interactions.map(({ guard, updates }) => {
      const fires = script.declare('Bool', UNNAMED);
      script.assert(implies(fires, before.truth(guard)));
      this.addWrites(fires, updates);
      return fires;
    });
    script.assert(or(firings));
    assertAtMostOne(script, firings);

    const shares = system.interactions.flatMap(({ parties }, interaction) =>
      parties.map((party) => ({ party, fires: firings[interaction]! })),
    );
    for (const [party, uses] of groupBy(shares, ({ party }) => party))
      this.addParty(party, script.name(or(uses.map(({ fires }) => fires)), UNNAMED));
  }

  at(automaton: number, locations: readonly number[]): Term {
    const key = `${automaton} ${locations}`;
    if (!this.places.has(key)) {
      const arrivals = this.arrivals[automaton]!;
      const entering = arrivals.filter(({ location }) => locations.includes(location));
      const stays = and([
        this.before.at(automaton, locations),
        ...arrivals.map(({ when }) => not(when)),
      ]);
      const isThere = or([stays, ...entering.map(({ when }) => when)]);
      this.places.set(key, this.script.name(isThere, UNNAMED));
    }
    return this.places.get(key)!;
  }

  value(variable: number): Term {
    if (this.values.has(variable)) return this.values.get(variable)!;
    const { script, before } = this;
    const { low, high } = this.system.variables[variable]!;
    const old = before.value(variable);
    const symbol = script.declare(old.sort, UNNAMED);
    const writes = this.writes[variable]!;
    for (const { when, value } of writes) {
      const defined: Term[] = [];
      const written = before.number(value, defined);
      script.assert(implies(when, and([...defined, equal(symbol, written)])));
    }
    script.assert(or([...writes.map(({ when }) => when), equal(symbol, old)]));
    script.assert(within(low, symbol, high));
    this.values.set(variable, symbol);
    return symbol;
  }

  private addParty(party: Party, isActive: Term): void {
    const { script } = this;
    const taken = party.edges.map((edge) => {
      const mayBe = and([isActive, this.before.truth(taking(party, edge))]);
      const when = script.declare('Bool', UNNAMED);
      script.assert(party.isReceiver ? equal(when, mayBe) : implies(when, mayBe));
      this.arrivals[party.automaton]!.push({ when, location: edge.to });
      this.addWrites(when, edge.updates);
      return when;
    });
    if (party.isReceiver) return;
    script.assert(implies(isActive, or(taken)));
    assertAtMostOne(script, taken);
  }

  private addWrites(when: Term, updates: readonly Update[]): void {
    for (const { variable, value } of updates) this.writes[variable]!.push({ when, value });
  }
}
