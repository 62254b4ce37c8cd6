import type { Span } from './span';

export type ProblemCode =
  | 'syntax'
  | 'unknown-name'
  | 'duplicate-name'
  | 'member-mismatch'
  | 'ambiguous-member'
  | 'containment-cycle'
  | 'definition-cycle'
  | 'order-cycle'
  | 'port-kind'
  | 'link-type'
  | 'link-direction'
  | 'link-position'
  | 'type-mismatch'
  | 'needs-real'
  | 'not-constant'
  | 'index-range'
  | 'size-mismatch'
  | 'misplaced'
  | 'import-missing'
  | 'unsupported'
  | 'duration'
  | 'double-update'
  | 'nondeterministic'
  | 'not-fixed'
  /** A warning of `verify`. */
  | 'never-fires'
  | 'limit'
  /** These three concern a command's input rather than a place in the text. */
  | 'unreadable-file'
  | 'usage'
  | 'no-root'
  | WarningCode;

export type WarningCode =
  | 'undetermined'
  | 'shared-not-additive'
  | 'forces-configuration'
  | 'partial-sum'
  | 'unused-event'
  | 'several-providers';

/** A fault at a place. A compiled model turns it into a `Diagnostic`, which knows its file. */
export interface Problem extends Span {
  readonly code: ProblemCode;
  readonly message: string;
  readonly fix?: Fix;
}

export interface Fix {
  readonly title: string;
  readonly changes: readonly FixChange[];
}

export interface FixChange extends Span {
  readonly insert: string;
  /** The declaration that the span counts from, where that is not the problem's own. */
  readonly owner?: string;
}

export function replacement(span: Span, insert: string, title = `Change to '${insert}'`): Fix {
  return { title, changes: [{ from: span.from, to: span.to, insert }] };
}
