import type { BodySyntax, ExpressionSyntax, Name, PathSyntax } from './ast';
import type { Span } from './span';

/** The members that speak of time. A signal and a variable are a `PropertySyntax`. */
export type DynamicsSyntax =
  | TickSyntax
  | RequirementSyntax
  | BehaviorSyntax
  | LocationsSyntax
  | EdgeSyntax
  | InteractionSyntax
  | NeverSyntax;

export interface TickSyntax extends Span {
  readonly kind: 'tick';
  readonly duration: DurationSyntax;
}

export interface DurationSyntax extends Span {
  readonly amount: ExpressionSyntax;
  readonly unit?: Name;
}

/** `always RESPONSE`, or `when TRIGGER [for HELD] then RESPONSE (within … | for LASTING [until RELEASE])`. */
export interface RequirementSyntax extends Span {
  readonly kind: 'requirement';
  readonly isAssumption: boolean;
  readonly name: Name;
  readonly trigger?: ExpressionSyntax;
  readonly held?: DurationSyntax;
  readonly response: ExpressionSyntax;
  readonly within?: DurationSyntax;
  readonly lasting?: DurationSyntax;
  readonly release?: ExpressionSyntax;
}

export interface BehaviorSyntax extends Span {
  readonly kind: 'behavior';
  readonly body: BodySyntax;
}

export interface LocationsSyntax extends Span {
  readonly kind: 'location' | 'final';
  readonly names: readonly Name[];
}

export interface EffectSyntax {
  readonly guard?: ExpressionSyntax;
  readonly updates: readonly UpdateSyntax[];
}

export interface UpdateSyntax {
  readonly variable: PathSyntax;
  readonly value: ExpressionSyntax;
}

export interface EdgeSyntax extends Span, EffectSyntax {
  readonly kind: 'edge';
  readonly isStep: boolean;
  readonly event: Name;
  readonly sources: readonly Name[];
  readonly target: Name;
}

export interface BinderSyntax {
  readonly name: Name;
  /** The very same object for both binders of `i, j in p`. */
  readonly array: PathSyntax;
}

/** The last segment of a participant, and of the broadcast, is the event. */
export interface InteractionSyntax extends Span, EffectSyntax {
  readonly kind: 'interaction';
  readonly name: Name;
  readonly binders: readonly BinderSyntax[];
  readonly participants: readonly PathSyntax[];
  readonly broadcast?: PathSyntax;
}

export interface NeverSyntax extends Span {
  readonly kind: 'never';
  readonly name: Name;
  readonly binders: readonly BinderSyntax[];
  readonly predicate: ExpressionSyntax;
}
