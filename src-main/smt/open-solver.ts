import type { SolverName } from './descriptions';
import { automaticChoice, commandProgram, namedProgram } from './program';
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
  const program =
    command === undefined
      ? namedProgram(solver === 'auto' ? automaticChoice() : solver)
      : commandProgram(command);
  return program.dialect ? new Runner(program, program.dialect) : new UnfamiliarSolver(program);
}
