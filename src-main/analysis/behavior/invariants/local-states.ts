import { valueText } from '@core/behavior/describe';
import { visitFormula } from '@core/behavior/formula';
import type { System } from '@core/behavior/system';
import type { Knowledge } from './estimate';
import { contains, enclosing, type Interval, join, meet } from './interval';

export interface LocalState {
  readonly automaton: number;
  readonly location: number;
  readonly name: string;
  readonly values: Map<number, Interval>;
  /** How often its intervals have grown. */
  growths: number;
}

/** Intervals jump to the next constant of a guard after this many growths, and to infinity later. */
const [EXACT_GROWTHS, STEPPED_GROWTHS] = [3, 40];

/** The local states that have been found for each automaton. They only grow, and finitely often. */
export class LocalStates implements Knowledge {
  /** By automaton and name; the first of each is its initial one. */
  readonly found: Map<string, LocalState>[];
  private readonly locations: number[][];
  private readonly hulls: Interval[];
  private readonly thresholds: ReadonlyMap<number, ReadonlySet<number>>;

  constructor(
    private readonly system: System,
    private readonly unfolded: ReadonlySet<number>,
    /** By variable: values that it is known never to leave. */
    private readonly bounds: readonly Interval[],
  ) {
    this.found = system.automata.map(() => new Map());
    this.locations = system.automata.map(() => []);
    this.hulls = system.variables.map(({ initial }) => enclosing(initial, initial));
    this.thresholds = thresholdsOf(system);
    system.automata.forEach(({ variables }, automaton) => {
      this.include(automaton, 0, new Map(variables.map((at) => [at, this.hulls[at]!])));
    });
  }

  locationsOf(automaton: number): readonly number[] {
    return this.locations[automaton]!;
  }

  valuesOf(variable: number): Interval {
    return this.hulls[variable]!;
  }

  /** Unfolded variables must have one value each. */
  include(
    automaton: number,
    location: number,
    values: ReadonlyMap<number, Interval>,
  ): { state: LocalState; isNews: boolean } {
    const name = this.nameOf(automaton, location, values);
    let state = this.found[automaton]!.get(name);
    let isNews = !state;
    if (!state) {
      state = { automaton, location, name, values: new Map(values), growths: 0 };
      this.found[automaton]!.set(name, state);
      if (!this.locations[automaton]!.includes(location)) this.locations[automaton]!.push(location);
    }
    for (const [variable, added] of values) {
      const old = state.values.get(variable)!;
      if (!contains(old, added)) {
        state.values.set(variable, this.widen(variable, old, join(old, added), state.growths++));
        isNews = true;
      }
      if (isNews) this.hulls[variable] = join(this.hulls[variable]!, state.values.get(variable)!);
    }
    return { state, isNews };
  }

  private nameOf(
    automaton: number,
    location: number,
    values: ReadonlyMap<number, Interval>,
  ): string {
    const { system } = this;
    let name = system.automata[automaton]!.locations[location]!;
    for (const [variable, { low }] of values) {
      if (this.unfolded.has(variable))
        name += ` ${system.variables[variable]!.name}=${valueText(system, variable, low)}`;
    }
    return name;
  }

  private widen(variable: number, old: Interval, grown: Interval, growths: number): Interval {
    if (growths < EXACT_GROWTHS) return grown;
    const stops = growths < STEPPED_GROWTHS ? [...(this.thresholds.get(variable) ?? [])] : [];
    const below = stops.reduce((low, at) => (at <= grown.low ? Math.max(low, at) : low), -Infinity);
    const above = stops.reduce(
      (high, at) => (at >= grown.high ? Math.min(high, at) : high),
      Infinity,
    );
    const widened = {
      low: grown.low < old.low ? below : old.low,
      high: grown.high > old.high ? above : old.high,
    };
    return meet(widened, this.bounds[variable]!);
  }
}

/** For each variable, the constants that it is compared with, and their neighbours. */
function thresholdsOf({ automata, interactions }: System): Map<number, Set<number>> {
  const thresholds = new Map<number, Set<number>>();
  for (const { guard } of [...automata.flatMap(({ edges }) => edges), ...interactions]) {
    visitFormula(guard, (comparison) => {
      if (comparison.kind !== 'compare') return;
      const [variables, constants] = [new Set<number>(), new Set([0])];
      visitFormula(comparison, (part) => {
        if (part.kind === 'variable') variables.add(part.variable);
        if (part.kind === 'constant') constants.add(enclosing(part.value, part.value).high);
      });
      for (const variable of variables) {
        const stops = thresholds.get(variable) ?? new Set();
        for (const at of constants)
          stops
            .add(at - 1)
            .add(at)
            .add(at + 1);
        thresholds.set(variable, stops);
      }
    });
  }
  return thresholds;
}
