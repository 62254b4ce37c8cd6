import type Fraction from 'fraction.js';
import type { Span } from '../syntax/span';
import type { Expression, IndexBinder, Place, Step, ValueExpression } from './expression';
import type { ValueMember } from './model';
import type { ValueType } from './value-type';

/** What one body says about time. Consistency looks at none of it. */
export interface Dynamics {
  readonly signals: readonly ValueMember[];
  /** In microseconds. */
  readonly tick?: Fraction;
  readonly requirements: readonly Requirement[];
  /** An instance has at most one: the shared one, or that of its elected configuration. */
  readonly behavior?: Behavior;
  readonly interactions: readonly Rule<InteractionCase>[];
  readonly nevers: readonly Rule<NeverCase>[];
}

export interface Requirement {
  readonly name: string;
  readonly span: Span;
  readonly isAssumption: boolean;
  /** Absent in `always`. */
  readonly trigger?: Expression;
  /** How long the trigger must have held. */
  readonly held?: Duration;
  readonly response: Expression;
  readonly within?: Duration;
  /** How long the response must last. */
  readonly lasting?: Duration;
  readonly release?: Expression;
}

export interface Duration {
  readonly amount: Fraction;
  readonly unit: 'ticks' | 'microseconds';
  readonly span: Span;
}

export interface Behavior {
  readonly span: Span;
  /** The first is initial. */
  readonly locations: readonly string[];
  readonly finals: readonly string[];
  readonly variables: readonly Variable[];
  readonly edges: readonly Edge[];
}

export interface Variable {
  readonly name: string;
  readonly span: Span;
  readonly type: ValueType;
  /** Reads constants and properties only. */
  readonly initial: Expression;
}

export interface Edge {
  readonly event: string;
  readonly span: Span;
  /** A `step` fires alone; an `on` edge only in an interaction. */
  readonly isStep: boolean;
  readonly sources: readonly string[];
  readonly target: string;
  readonly guard: Expression;
  readonly updates: readonly Update[];
}

export interface Update {
  readonly variable: ValueExpression;
  readonly value: Expression;
}

/** An `interaction` or a `never`, with one case for each binding of its fixed arrays' binders. */
export interface Rule<Case extends Binding> {
  readonly name: string;
  readonly span: Span;
  readonly cases: readonly Case[];
}

export interface Binding {
  /** For each binder as written: its index in a fixed array, or its name in `binders`. */
  readonly indices: readonly (number | string)[];
  /** Those over `[*]` arrays, which stay open. They are distinct within an array. */
  readonly binders: readonly IndexBinder[];
}

/** Bindings in which two participants coincide, or whose guard is constantly false, have no case. */
export interface InteractionCase extends Binding {
  readonly participants: readonly Participant[];
  readonly broadcast?: Broadcast;
  readonly guard: Expression;
  readonly updates: readonly Update[];
}

export interface Participant {
  /** None for the component's own behaviour. */
  readonly steps: readonly Step[];
  readonly event: string;
}

export interface Broadcast {
  readonly array: Place;
  readonly event: string;
}

export interface NeverCase extends Binding {
  readonly predicate: Expression;
}
