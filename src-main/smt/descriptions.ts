/** What a solver does beyond answering one script at the end of its input. */
export interface Dialect {
  /** Answers each command as it arrives. */
  readonly interactive: boolean;
  /** Has `push`, `pop` and `reset`, so that one process serves many queries. */
  readonly scopes: boolean;
  /** Has `check-sat-assuming` and `get-unsat-assumptions`. */
  readonly assumptions: boolean;
  /** Commands that tune it for our queries. */
  readonly tuning?: string;
}

export interface Description {
  readonly title: string;
  /** Arguments that make it read SMT-LIB 2.6 from standard input. */
  readonly args: readonly string[];
  /** Further arguments for a process that serves many queries. */
  readonly incrementalArgs?: readonly string[];
  /** Absent where we have not run the solver; it is then found by trial. */
  readonly dialect?: Dialect;
}

export const FULL_DIALECT: Dialect = { interactive: true, scopes: true, assumptions: true };

/** Left to configure itself, Z3 also works on the arithmetic of configurations that it did not elect. */
export const Z3_DIALECT: Dialect = {
  ...FULL_DIALECT,
  tuning: '(set-option :smt.auto_config false)',
};

const CVC = { args: ['--lang=smt2'], incrementalArgs: ['--incremental'], dialect: FULL_DIALECT };

/** Keyed by the name of the program, in the order that `auto` tries them. */
export const NATIVE_SOLVERS = {
  z3: { title: 'Z3', args: ['-smt2', '-in'], dialect: Z3_DIALECT },
  cvc5: { title: 'cvc5', ...CVC },
  cvc4: { title: 'CVC4', ...CVC },
  smtinterpol: { title: 'SMTInterpol', args: ['-q'] },
} satisfies Record<string, Description>;

export const WASM_TITLE = 'WebAssembly Z3';

export type NativeName = keyof typeof NATIVE_SOLVERS;

export const NATIVE_NAMES = Object.keys(NATIVE_SOLVERS) as NativeName[];

export const SOLVER_NAMES = ['auto', 'z3', 'z3-wasm', 'cvc5', 'cvc4', 'smtinterpol'] as const;

export type SolverName = (typeof SOLVER_NAMES)[number];
