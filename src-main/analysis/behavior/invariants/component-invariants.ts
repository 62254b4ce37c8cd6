import { order } from '@core/model/exact';
import { ALWAYS, type Formula } from '@core/behavior/formula';
import type { Edge, System, Update } from '@core/behavior/system';
import { Pacer } from '../search/pacer';
import {
  assume,
  estimate,
  type Knowledge,
  mayBeUndefined,
  narrowed,
  type Narrowing,
} from './estimate';
import { between, enclosing, type Interval, isEmpty, meet } from './interval';
import { type LocalState, LocalStates } from './local-states';
import type { Net, Transition } from './net';
import { divide, type Division, type Role } from './roles';

/** A way for one automaton to play its role from one of its local states. */
interface Option {
  readonly from: LocalState;
  readonly edge?: Edge;
  readonly updates: readonly Update[];
  readonly known: Knowledge;
}

type LocalMove = Option & { readonly to: LocalState };

/** Unfolding stops short of this many places times the interactions that concern them. */
const MOST_MOVES = 1_000_000;
const NOTHING_NARROWED: Narrowing = new Map();

/** Finds intervals for each location, then again with the small variables unfolded into places. */
export async function componentInvariants(
  system: System,
  signal: AbortSignal,
  mostPlaces: number,
): Promise<Net | undefined> {
  const divisions = system.interactions.map((interaction) => divide(system, interaction));
  const types = system.variables.map(({ low, high }) => enclosing(low, high));
  const coarse = new Reachability(system, divisions, new Set(), types);
  if (!(await coarse.settle(signal))) return undefined;

  const hulls = types.map((_, variable) => coarse.states.valuesOf(variable));
  const unfolded = smallVariables(system, divisions, hulls, mostPlaces);
  if (unfolded.size === 0) return coarse.net();
  const fine = new Reachability(system, divisions, unfolded, hulls);
  return (await fine.settle(signal)) ? fine.net() : undefined;
}

/** Those with the fewest values first, while there is room. */
function smallVariables(
  { automata, variables }: System,
  divisions: readonly Division[],
  hulls: readonly Interval[],
  mostPlaces: number,
): Set<number> {
  const roles = automata.map(() => 1);
  for (const division of divisions) for (const { automaton } of division.roles) roles[automaton]!++;
  const places = automata.map(({ locations }) => locations.length);
  const count = (variable: number): number => hulls[variable]!.high - hulls[variable]!.low + 1;
  const bounded = [...variables.keys()].filter(
    (variable) => variables[variable]!.type.sort !== 'real' && count(variable) <= mostPlaces,
  );

  const chosen = new Set<number>();
  let room = MOST_MOVES;
  for (const variable of bounded.sort((one, other) => count(one) - count(other))) {
    const { automaton } = variables[variable]!;
    const unfolded = places[automaton]! * count(variable);
    const added = (unfolded - places[automaton]!) * roles[automaton]!;
    if (unfolded > mostPlaces || added > room) continue;
    places[automaton] = unfolded;
    room -= added;
    chosen.add(variable);
  }
  return chosen;
}

/** Local reachability: each automaton is followed exactly, and the others by what they may be. */
class Reachability {
  readonly states: LocalStates;
  private readonly liveEdges = new Set<Edge>();
  private readonly mayOverflow = new Set<number>();

  constructor(
    private readonly system: System,
    private readonly divisions: readonly Division[],
    private readonly unfolded: ReadonlySet<number>,
    private readonly bounds: readonly Interval[],
  ) {
    this.states = new LocalStates(system, unfolded, bounds);
  }

  async settle(signal: AbortSignal): Promise<boolean> {
    const pacer = new Pacer(signal);
    const watchers = this.system.automata.map((): Division[] => []);
    for (const division of this.divisions)
      for (const automaton of division.concerned) watchers[automaton]!.push(division);

    const pending = new Set(this.divisions);
    const grown = new Set<number>();
    while (pending.size > 0) {
      for (const division of pending) {
        if (pacer.isDue && !(await pacer.pause())) return false;
        this.fire(division, grown);
      }
      pending.clear();
      for (const automaton of grown)
        for (const watcher of watchers[automaton]!) pending.add(watcher);
      grown.clear();
    }
    return true;
  }

  /** Fires everything once more, which lists the moves and rechecks that none leads anywhere new. */
  net(): Net {
    const { system, unfolded, liveEdges, mayOverflow } = this;
    const { found } = this.states;
    const byName = (one: LocalState, other: LocalState): number => (one.name < other.name ? -1 : 1);
    const sorted = found.map((states) => [...states.values()].sort(byName));
    const places = sorted.flat();
    const numbers = new Map(places.map((place, number) => [place, number]));

    const grown = new Set<number>();
    const transitions = this.divisions.flatMap((division, interaction): Transition[] => {
      const parts = this.fire(division, grown)?.map((moves) =>
        moves.map(({ from, to, edge, updates }) => ({
          from: numbers.get(from)!,
          to: numbers.get(to)!,
          edge,
          updates,
        })),
      );
      return parts?.every((moves) => moves.length > 0) ? [{ interaction, parts }] : [];
    });
    if (grown.size > 0) throw new Error('The component invariants are not inductive.');

    const placesOf = sorted.map((states) => states.map((state) => numbers.get(state)!));
    const initial = found.map((states) => numbers.get(states.values().next().value!)!);
    return { system, places, placesOf, initial, unfolded, transitions, liveEdges, mayOverflow };
  }

  private fire({ roles, joint }: Division, grown: Set<number>): LocalMove[][] | undefined {
    if (joint.some((conjunct) => estimate(conjunct, this.states).high === 0)) return undefined;
    const optionsByRole: Option[][] = [];
    for (const role of roles) {
      const options = this.optionsOf(role);
      if (options.length === 0) return undefined;
      optionsByRole.push(options);
    }
    return optionsByRole.map((options) => {
      const moves: LocalMove[] = [];
      for (const option of options) {
        const { from, edge } = option;
        if (edge) this.liveEdges.add(edge);
        for (const values of this.outcomesOf(option)) {
          const arrival = this.states.include(from.automaton, edge?.to ?? from.location, values);
          if (arrival.isNews) grown.add(from.automaton);
          moves.push({ ...option, to: arrival.state });
        }
      }
      return moves;
    });
  }

  private optionsOf({ automaton, party, conditions, updates }: Role): Option[] {
    const options: Option[] = [];
    for (const from of this.states.found[automaton]!.values()) {
      const here = knowledgeAt(from, this.states);
      const given = (guard: Formula, truth: boolean, before?: Narrowing): Narrowing | undefined =>
        before &&
        (guard === ALWAYS && truth ? before : assume(this.system, guard, truth, here, before));
      let untaken = conditions.reduce<Narrowing | undefined>(
        (sofar, condition) => given(condition, true, sofar),
        NOTHING_NARROWED,
      );
      for (const edge of party?.edges ?? []) {
        if (!edge.from.includes(from.location)) continue;
        const taken = given(edge.guard, true, untaken);
        const both = updates.length > 0 ? [...edge.updates, ...updates] : edge.updates;
        if (taken) options.push({ from, edge, updates: both, known: narrowed(here, taken) });
        if (party!.isReceiver) untaken = given(edge.guard, false, untaken);
      }
      if (untaken && (!party || party.isReceiver))
        options.push({ from, updates, known: narrowed(here, untaken) });
    }
    return options;
  }

  /** The automaton's values after the option, apart for each value of an unfolded variable. */
  private outcomesOf({ from, updates, known }: Option): ReadonlyMap<number, Interval>[] {
    if (from.values.size === 0) return [from.values];
    const after = new Map([...from.values.keys()].map((at) => [at, known.valuesOf(at)]));
    for (const { variable, value } of updates) {
      const { low, high } = this.system.variables[variable]!;
      const written = estimate(value, known);
      const fits = order(low, written.low) <= 0 && order(written.high, high) <= 0;
      if (!fits || mayBeUndefined(value, known)) this.mayOverflow.add(variable);
      after.set(variable, meet(written, this.bounds[variable]!));
    }
    if ([...after.values()].some(isEmpty)) return [];

    let outcomes = [after];
    for (const [variable, { low, high }] of after) {
      if (!this.unfolded.has(variable) || low === high) continue;
      const points = Array.from({ length: high - low + 1 }, (_, at) => between(low + at, low + at));
      outcomes = outcomes.flatMap((rest) => points.map((at) => new Map(rest).set(variable, at)));
    }
    return outcomes;
  }
}

/** What is known while one automaton is in this place. */
export function knowledgeAt(
  { automaton, location, values }: Net['places'][number],
  elsewhere: Knowledge,
): Knowledge {
  return {
    locationsOf: (other) => (other === automaton ? [location] : elsewhere.locationsOf(other)),
    valuesOf: (variable) => values.get(variable) ?? elsewhere.valuesOf(variable),
  };
}
