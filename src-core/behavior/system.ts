import type { ValueType } from '../model/value-type';
import type { Span } from '../syntax/span';
import type { Exact } from '../model/exact';
import type { Formula } from './formula';

/** A model's behaviour under one choice of configurations. Its parts refer to each other by index. */
export interface System {
  readonly automata: readonly Automaton[];
  readonly variables: readonly Variable[];
  /** One for each binding of an `interaction`, and one for each `step` event of an instance. */
  readonly interactions: readonly Interaction[];
  /** One for each binding of a `never`, or a false one if it has no binding. */
  readonly nevers: readonly Never[];
  /** The literals and strings that values stand for. */
  readonly literals: readonly string[];
}

export interface State {
  /** By automaton. */
  readonly locations: readonly number[];
  /** By variable. */
  readonly values: readonly Exact[];
}

/** A stretch of text in the top-level declaration `owner`; see `locate`. */
export interface Source {
  readonly owner: string;
  readonly span: Span;
}

/** An instance that has a behaviour. It starts at its first location. */
export interface Automaton {
  readonly path: string;
  readonly component: string;
  readonly locations: readonly string[];
  readonly final: readonly number[];
  readonly variables: readonly number[];
  readonly edges: readonly Edge[];
}

export interface Variable {
  readonly automaton: number;
  readonly name: string;
  readonly type: ValueType;
  readonly source: Source;
  readonly initial: Exact;
  /** All its values lie between these, which may be infinite. */
  readonly low: Exact;
  readonly high: Exact;
}

export interface Guarded {
  readonly guard: Formula;
  readonly updates: readonly Update[];
  readonly source: Source;
}

export interface Edge extends Guarded {
  readonly event: string;
  readonly isStep: boolean;
  readonly from: readonly number[];
  readonly to: number;
}

export interface Update {
  readonly variable: number;
  readonly value: Formula;
}

export interface Interaction extends Guarded {
  /** `first(0)`; `left.first(0)` if other instances have a `first`; `jobs[1].work` for a `step`. */
  readonly label: string;
  /** As declared; for a `step`, its event. */
  readonly name: string;
  /** The path of the instance that declares it. */
  readonly instance: string;
  readonly isStep: boolean;
  /** Each of another automaton. */
  readonly parties: readonly Party[];
}

/** An automaton's share in an interaction: it takes one of these edges. */
export interface Party {
  readonly automaton: number;
  readonly event: string;
  readonly edges: readonly Edge[];
  /** A broadcast's receiver takes its first enabled edge, and with none stays where it is. */
  readonly isReceiver: boolean;
}

export interface Never {
  /** With its binding: `clash(0, 1)`. */
  readonly label: string;
  readonly name: string;
  readonly instance: string;
  readonly predicate: Formula;
  readonly source: Source;
}
