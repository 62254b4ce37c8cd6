import type { Edge, System, Update } from '@core/behavior/system';
import type { Interval } from './interval';

/**
 * The component invariants, and the Petri net that they span. In every reachable state each
 * automaton is in exactly one of its places, and every step is one move of each part of a
 * transition. The net may do more than the system, since it forgets what relates two automata.
 */
export interface Net {
  readonly system: System;
  readonly places: readonly Place[];
  /** By automaton. */
  readonly placesOf: readonly (readonly number[])[];
  /** By automaton. */
  readonly initial: readonly number[];
  /** Variables with so few values that each has places of its own. */
  readonly unfolded: ReadonlySet<number>;
  readonly transitions: readonly Transition[];
  /** No other edge is ever enabled. */
  readonly liveEdges: ReadonlySet<Edge>;
  /** No other variable ever leaves its type. */
  readonly mayOverflow: ReadonlySet<number>;
}

export interface Place {
  readonly automaton: number;
  readonly location: number;
  /** Tells it from the automaton's other places, and stays the same across edits. */
  readonly name: string;
  /** For each of the automaton's variables; a point for one that is unfolded. */
  readonly values: ReadonlyMap<number, Interval>;
}

export interface Transition {
  readonly interaction: number;
  /** One for each automaton that moves, is updated, or is tested on its own by the guard. */
  readonly parts: readonly (readonly Move[])[];
}

export interface Move {
  readonly from: number;
  readonly to: number;
  readonly edge?: Edge;
  /** Of the automaton's variables, by the edge and by the interaction. */
  readonly updates: readonly Update[];
}
