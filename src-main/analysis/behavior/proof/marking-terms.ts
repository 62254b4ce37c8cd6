import { type Exact, exactOf } from '@core/model/exact';
import type { Formula } from '@core/behavior/formula';
import type Fraction from 'fraction.js';
import type { Script, Valuation } from '../../../smt/script';
import { add, compare, equal, implies, not, or, type Term, TRUE } from '../../../smt/term';
import { knowledgeAt } from '../invariants/component-invariants';
import { estimate, type Knowledge } from '../invariants/estimate';
import { EVERYTHING, isPoint, join } from '../invariants/interval';
import type { Net } from '../invariants/net';
import { automataIn } from '../invariants/roles';
import { assertAtMostOne, ONE, StateTerms, UNNAMED, within } from './state-terms';

/** A state that the invariants allow, which may well be unreachable. */
export interface Candidate {
  /** By automaton. */
  readonly places: readonly number[];
  /** Of the variables that the query looked at. */
  readonly values: ReadonlyMap<number, Exact>;
}

const NOTHING_KNOWN: Knowledge = { locationsOf: () => [], valuesOf: () => EVERYTHING };

/** Any state within the component invariants. It stays Boolean until a number is asked for. */
export class MarkingTerms extends StateTerms {
  /** By place. */
  readonly marked: Term[] = [];
  private readonly values = new Map<number, Term>();
  private readonly tokens = new Map<number, Term>();

  constructor(
    script: Script,
    readonly net: Net,
    /** Nothing may be asked about any other. */
    automata: Iterable<number> = net.placesOf.keys(),
  ) {
    super(script);
    // All false is the initial state, so a solver leaves there whatever it need not move.
    for (const automaton of automata) {
      const initial = net.initial[automaton]!;
      const others = net.placesOf[automaton]!.filter((place) => place !== initial).map(
        (place) => (this.marked[place] = script.want(script.declare('Bool', UNNAMED))),
      );
      assertAtMostOne(script, others);
      this.marked[initial] = not(others.length > 3 ? script.name(or(others), UNNAMED) : or(others));
    }
  }

  at(automaton: number, locations: readonly number[]): Term {
    return this.inPlaces(automaton, (place) =>
      locations.includes(this.net.places[place]!.location),
    );
  }

  inPlaces(automaton: number, isMeant: (place: number) => boolean): Term {
    const all = this.net.placesOf[automaton]!;
    const meant = all.filter(isMeant);
    return meant.length === all.length ? TRUE : or(meant.map((place) => this.marked[place]!));
  }

  value(variable: number): Term {
    if (this.values.has(variable)) return this.values.get(variable)!;
    const { script, net } = this;
    const { automaton, type, low, high } = net.system.variables[variable]!;
    const symbol = script.want(script.declare(type.sort === 'real' ? 'Real' : 'Int', UNNAMED));
    const places = net.placesOf[automaton]!;
    const intervals = places.map((place) => net.places[place]!.values.get(variable)!);
    const hull = intervals.reduce(join);
    script.assert(within(low, symbol, high));
    script.assert(within(hull.low, symbol, hull.high));
    intervals.forEach(({ low, high }, at) => {
      if (low !== hull.low || high !== hull.high)
        script.assert(implies(this.marked[places[at]!]!, within(low, symbol, high)));
    });
    this.values.set(variable, symbol);
    return symbol;
  }

  hasToken(place: number): boolean {
    return this.tokens.has(place);
  }

  /** 1 if the place is marked, else 0. */
  token(place: number): Term {
    const { script, net, tokens } = this;
    if (!tokens.has(place)) {
      const siblings = net.placesOf[net.places[place]!.automaton]!.map((sibling) => {
        const token = script.declare('Int', UNNAMED);
        script.assert(within(0, token, 1));
        script.assert(equal(this.marked[sibling]!, compare(ONE, '<=', token)));
        tokens.set(sibling, token);
        return token;
      });
      script.assert(equal(add(siblings), ONE));
    }
    return tokens.get(place)!;
  }

  read(valuation: Valuation): Candidate {
    const { placesOf, initial } = this.net;
    const places = placesOf.map(
      (own, automaton) =>
        own.find((place) => place !== initial[automaton] && valuation(this.marked[place]!)) ??
        initial[automaton]!,
    );
    const values = [...this.values].map(
      ([variable, symbol]) => [variable, exactOf(valuation(symbol) as Fraction)] as const,
    );
    return { places, values: new Map(values) };
  }

  /** An atom about one automaton is often decided by its place. */
  protected override atom(formula: Formula): Term {
    const { system, places, placesOf } = this.net;
    const [automaton, another] = automataIn(system, formula);
    if (automaton === undefined || another !== undefined) return super.atom(formula);
    const truths = new Map(
      placesOf[automaton]!.map((place) => [
        place,
        estimate(formula, knowledgeAt(places[place]!, NOTHING_KNOWN)),
      ]),
    );
    if (![...truths.values()].every(isPoint)) return super.atom(formula);
    return this.inPlaces(automaton, (place) => truths.get(place)!.low === 1);
  }
}
