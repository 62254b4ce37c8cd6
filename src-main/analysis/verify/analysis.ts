import type { Finding, VerifyKind, VerifyProgress } from '@core/contract/verify';
import type { Diagnostic } from '@core/model/diagnostic';
import type { Dynamics } from '@core/model/dynamics';
import type { Expression } from '@core/model/expression';
import type { Instance } from '@core/solution/instance';
import type { Span } from '@core/syntax/span';
import type { Solver } from '../../smt/solver';

/** One of the analyses behind `verify`. It is run once for each choice that matters to it. */
export interface Analysis {
  readonly kinds: readonly VerifyKind[];
  /** Whether it speaks of `[*]` arrays at every size, and not only at size 1. */
  readonly isForAllSizes: boolean;
  /** What it reads of a body; nothing if the body does not concern it. */
  readingsOf(dynamics: Dynamics): Reading[];
  /**
   * `root` is one solution with the choice. Each property, configuration and link that a reading
   * names is the same in all of them. Once the signal aborts, what is left is `unknown`.
   */
  run(root: Instance, context: AnalysisContext): AsyncIterable<Finding>;
}

export interface Reading {
  readonly span: Span;
  readonly expressions: readonly Expression[];
}

export interface AnalysisContext {
  readonly solver: Solver;
  readonly signal: AbortSignal;
  /** One of another kind is given only if these rest on it; it then counts in the verdict alone. */
  readonly kinds: ReadonlySet<VerifyKind>;
  /** Names the choice; empty if none matters. */
  readonly choice: string;
  progress(progress: VerifyProgress): void;
  /** After an error, the root is invalid and has no results. */
  report(diagnostic: Diagnostic): void;
}
