import type Fraction from 'fraction.js';

/**
 * Answers self-contained queries, one at a time. Nothing carries over between queries, so any
 * solver can take any query, and a query can cross to the thread that owns the process.
 */
export interface Solver {
  /** For people, such as "Z3 5.1.0 (bundled)". */
  readonly label: string;
  /** True while it is not yet known to answer anything at all. */
  readonly isUntried?: boolean;
  /** Never rejects: every failure is an `unknown` answer. Aborting kills the solver's work. */
  solve(query: Query, signal: AbortSignal): Promise<Answer>;
  close(): void;
}

export type Logic = 'QF_UF' | `QF_${'L' | 'N'}${'I' | 'R' | 'IR'}A`;

export interface Query {
  readonly logic: Logic;
  /** SMT-LIB 2.6 declarations and assertions. */
  readonly commands: string;
  /** Declared Boolean symbols to assume true. With none, the query is a plain `check-sat`. */
  readonly assumptions: readonly string[];
  /** Declared symbols whose values a `sat` answer carries, in this order. */
  readonly wanted: readonly string[];
  /** Set for a large query that stands alone, which solvers decide best when not incremental. */
  readonly oneShot?: boolean;
}

export type Answer =
  | { readonly kind: 'sat'; readonly values: readonly (Fraction | boolean)[] }
  /** `failed` is empty only when a plain `check-sat` said `unsat`. */
  | { readonly kind: 'unsat'; readonly failed: readonly string[] }
  | Unknown;

export interface Unknown {
  readonly kind: 'unknown';
  readonly reason:
    | 'timeout'
    | 'cancelled'
    | 'solver-gave-up'
    | 'solver-failed'
    /** The solver lacks `check-sat-assuming` or `get-unsat-assumptions`; ask without them. */
    | 'no-assumptions';
  readonly detail: string;
}
