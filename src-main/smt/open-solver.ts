import type { SolverName } from './descriptions';
import { Portfolio } from './portfolio';
import { automaticChoices, commandProgram, namedProgram, type Program } from './program';
import { Runner } from './runner';
import type { Solver } from './solver';
import { UnfamiliarSolver } from './unfamiliar-solver';

export { SOLVER_NAMES, type SolverName } from './descriptions';
export { SolverNotFound } from './installation';

export interface SolverChoice {
  readonly solver?: SolverName;
  /** Any SMT-LIB 2.6 solver on standard input, as typed in a shell. Overrides `solver`. */
  readonly command?: string;
}

/** Starts the solver, which the caller must close. Throws `SolverNotFound`. */
export function openSolver({ solver = 'auto', command }: SolverChoice = {}): Solver {
  if (command !== undefined) return start(commandProgram(command));
  if (solver !== 'auto') return start(namedProgram(solver));
  const [first, ...others] = automaticChoices().map(namedProgram);
  if (others.length === 0) return start(first!);
  return new Portfolio(
    start(first!),
    others.map((program) => () => start(program)),
  );
}

function start(program: Program): Solver {
  return program.dialect ? new Runner(program, program.dialect) : new UnfamiliarSolver(program);
}
