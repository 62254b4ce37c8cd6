import type { DynamicsSyntax } from './dynamics-ast';
import type { Span } from './span';

/** The typed tree of one top-level declaration. Its spans count from the declaration's start. */
export type Declaration =
  ImportSyntax | ConstantSyntax | TypedefSyntax | PortTypeSyntax | ComponentSyntax;

export interface Name extends Span {
  readonly text: string;
}

export interface ImportSyntax extends Span {
  readonly kind: 'import';
  readonly path: Name;
}

export interface ConstantSyntax extends Span {
  readonly kind: 'constant';
  readonly name: Name;
  readonly value: ExpressionSyntax;
}

export interface TypedefSyntax extends Span {
  readonly kind: 'typedef';
  readonly name: Name;
  readonly type?: TypeSyntax;
}

export interface PortTypeSyntax extends Span {
  readonly kind: 'channel' | 'budget';
  readonly name: Name;
  /** Set when a port of this type is itself the value; there is then no body. */
  readonly type?: TypeSyntax;
  readonly body?: BodySyntax;
}

export interface ComponentSyntax extends Span {
  readonly kind: 'component' | 'system';
  readonly name: Name;
  readonly isClosed: boolean;
  readonly body?: BodySyntax;
}

/** Spans its braces. */
export interface BodySyntax extends Span {
  readonly members: readonly MemberSyntax[];
}

/** A member's span includes its `;` where one is written. */
export type MemberSyntax =
  | ConfigurationSyntax
  | PortSyntax
  | PropertySyntax
  | InstanceSyntax
  | ConstraintSyntax
  | ObjectiveSyntax
  | DynamicsSyntax;

export interface ConfigurationSyntax extends Span {
  readonly kind: 'configuration';
  readonly name: Name;
  readonly body?: BodySyntax;
}

export interface PortSyntax extends Span {
  readonly kind: 'port';
  readonly direction: 'inputs' | 'outputs' | 'requires' | 'supports';
  readonly type: Name;
  readonly name: Name;
  readonly size?: ExpressionSyntax;
  readonly body?: BodySyntax;
}

export type ValueRole = 'property' | 'quality' | 'parameter' | 'signal' | 'var';

export interface PropertySyntax extends Span {
  readonly kind: 'property';
  /** Absent in the `name : type` spelling of a field. */
  readonly role?: ValueRole;
  readonly name: Name;
  readonly type?: TypeSyntax;
  readonly initialiser?: ExpressionSyntax;
}

export interface InstanceSyntax extends Span {
  readonly kind: 'instance';
  readonly type: Name;
  /** The very same object as `type` in `component C;`. */
  readonly name: Name;
  readonly size?: ExpressionSyntax;
}

export interface ConstraintSyntax extends Span {
  readonly kind: 'constraint';
  readonly name?: Name;
  readonly predicate: ExpressionSyntax;
}

export interface ObjectiveSyntax extends Span {
  readonly kind: 'objective';
  readonly goal: 'minimize' | 'maximize';
  readonly expression: ExpressionSyntax;
}

export interface TypeSyntax extends Span {
  readonly base: ({ readonly kind: 'name' } & Name) | RangeSyntax | EnumerationSyntax;
  readonly ordering?: OrderingSyntax;
}

export interface RangeSyntax extends Span {
  readonly kind: 'range';
  readonly low: ExpressionSyntax;
  readonly high: ExpressionSyntax;
}

export interface EnumerationSyntax extends Span {
  readonly kind: 'enumeration';
  readonly literals: readonly Name[];
}

export interface OrderingSyntax extends Span {
  readonly kind: '<=' | '>=' | '=' | 'additive' | 'chains';
  /** Each lists literals from low to high. */
  readonly chains: readonly (readonly Name[])[];
}

export type ArithmeticOperator = '+' | '-' | '*' | '/' | 'div' | '%';
export type Comparator = '=' | '!=' | '<' | '<=' | '>' | '>=';

export type ExpressionSyntax =
  | PathSyntax
  | LinkSyntax
  | ComparisonSyntax
  | MembershipSyntax
  | ArithmeticSyntax
  | CallSyntax
  | ConfiguredSyntax
  | QuantifierSyntax
  | AtSyntax
  | ImplicationSyntax
  | (Span & { readonly kind: 'number' | 'string'; readonly text: string })
  | (Span & { readonly kind: 'boolean'; readonly value: boolean })
  | (Span & {
      readonly kind: 'negative' | 'not' | 'parenthesized';
      readonly operand: ExpressionSyntax;
    })
  | (Span & { readonly kind: 'all' | 'any'; readonly operands: readonly ExpressionSyntax[] })
  /** `missing` stands where a syntax error has been reported, and `any-size` is the `*` of `[*]`. */
  | (Span & { readonly kind: 'object' | 'missing' | 'any-size' });

export interface PathSyntax extends Span {
  readonly kind: 'path';
  readonly segments: readonly SegmentSyntax[];
}

/** Spans its name alone. */
export interface SegmentSyntax extends Name {
  readonly index?: ExpressionSyntax | '...';
}

export interface LinkSyntax extends Span {
  readonly kind: 'link';
  readonly verb: 'runs on' | 'outputs to';
  readonly consumer: PathSyntax;
  readonly provider: PathSyntax;
}

export interface ComparisonSyntax extends Span {
  readonly kind: 'comparison';
  readonly comparator: Comparator;
  readonly left: ExpressionSyntax;
  readonly right: ExpressionSyntax;
}

export interface MembershipSyntax extends Span {
  readonly kind: 'among' | 'within';
  readonly subject: ExpressionSyntax;
  /** The listed values, or the two ends of the range. */
  readonly operands: readonly ExpressionSyntax[];
}

/** A chain of equal precedence: `operators[i]` stands before `operands[i + 1]`. */
export interface ArithmeticSyntax extends Span {
  readonly kind: 'arithmetic';
  readonly operators: readonly ArithmeticOperator[];
  readonly operands: readonly ExpressionSyntax[];
}

export interface CallSyntax extends Span {
  readonly kind: 'call';
  readonly name: Name;
  readonly operands: readonly ExpressionSyntax[];
}

export interface ConfiguredSyntax extends Span {
  readonly kind: 'configured';
  readonly instance: PathSyntax;
  readonly configuration: Name;
}

export interface AtSyntax extends Span {
  readonly kind: 'at';
  readonly instance: PathSyntax;
  readonly locations: readonly Name[];
}

export interface QuantifierSyntax extends Span {
  readonly kind: 'forall' | 'exists';
  readonly binder: Name;
  /** With a `relation`, as in `forall j < i`, this names the other binder. */
  readonly array: PathSyntax;
  readonly relation?: '<' | '>' | '!=';
  readonly body: ExpressionSyntax;
}

export interface ImplicationSyntax extends Span {
  readonly kind: 'implies';
  readonly condition: ExpressionSyntax;
  readonly consequence: ExpressionSyntax;
}
