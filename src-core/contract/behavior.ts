import type { Step } from '../behavior/steps';

/** Why a bad state cannot be reached. */
export type BehaviorProof =
  { readonly method: 'search'; readonly states: number } | InvariantProof | AnySizeProof;

export interface AnySizeProof {
  readonly method: 'any-size';
  /** The invariant says that none of these ever holds. Each is written like a `never`. */
  readonly excluded: readonly string[];
  /** And that these always do, such as `count(p[...] at reading) <= gate.readers`. */
  readonly tallies: readonly string[];
}

export interface InvariantProof {
  readonly method: 'intervals' | 'invariants' | 'induction' | 'state-equation' | 'backward';
  /** How many local states, linear invariants, traps and exclusive pairs were at hand. */
  readonly places: number;
  readonly linear: number;
  readonly traps: number;
  readonly pairs: number;
  /** How many of the sums and traps came from an earlier analysis. */
  readonly reused: number;
  /** A few of them, for people. */
  readonly samples: readonly string[];
}

/** Of `deadlock`, `never` and `range`. */
export interface BehaviorEvidence {
  readonly proof?: BehaviorProof;
  readonly trace?: readonly TraceStep[];
  /** The size of each `[*]` array on which the trace runs, by its full path. */
  readonly sizes?: readonly (readonly [array: string, size: number])[];
  /** Of a deadlock: the first few instances that are stuck. */
  readonly blocked?: readonly BlockedInstance[];
}

/** It can be replayed on the system that it was found in. */
export interface TraceStep extends Step {
  /** Such as `first(0)`. */
  readonly label: string;
  /** The new location of each instance that moved, and the new value of each variable. */
  readonly moves: readonly (readonly [instance: string, location: string])[];
  readonly writes: readonly (readonly [variable: string, value: string])[];
}

export interface BlockedInstance {
  readonly instance: string;
  readonly location: string;
  /** Why each way on is closed; empty if no edge leaves the location. */
  readonly waits: readonly string[];
}
