import { split } from 'shlex';
import {
  FULL_DIALECT,
  NATIVE_NAMES,
  NATIVE_SOLVERS,
  type Description,
  type NativeName,
  type SolverName,
} from './descriptions';
import {
  findInstallation,
  findProgram,
  launcherOf,
  settingFor,
  SolverNotFound,
  type Installation,
} from './installation';
import { processChannel } from './process-channel';
import { Runner, type Program } from './runner';
import type { Solver } from './solver';
import { UnfamiliarSolver } from './unfamiliar-solver';
import { wasmChannel } from './wasm-channel';

export { SOLVER_NAMES, type SolverName } from './descriptions';
export { SolverNotFound } from './installation';

export interface SolverChoice {
  readonly solver?: SolverName;
  /** Any SMT-LIB 2.6 solver on standard input, as typed in a shell. Overrides `solver`. */
  readonly command?: string;
}

/** Starts the solver, which the caller must close. Throws `SolverNotFound`. */
export function openSolver({ solver = 'auto', command }: SolverChoice = {}): Solver {
  if (command !== undefined) return openCommand(command);
  const name = solver === 'auto' ? automaticChoice() : solver;
  if (name === 'z3-wasm') {
    return new Runner({ label: 'Z3 (WebAssembly)', start: wasmChannel }, FULL_DIALECT);
  }
  const installation = findInstallation(name);
  if (!installation) {
    const { title } = NATIVE_SOLVERS[name];
    throw new SolverNotFound(
      `${title} was not found: put '${name}' on PATH, or set ${settingFor(name)} to its path`,
    );
  }
  return openNative(name, installation);
}

export function automaticChoice(): Exclude<SolverName, 'auto'> {
  return NATIVE_NAMES.find((name) => findInstallation(name)) ?? 'z3-wasm';
}

function openNative(name: NativeName, installation: Installation): Solver {
  const { title, args, incrementalArgs = [], dialect }: Description = NATIVE_SOLVERS[name];
  const { origin, path, version } = installation;
  const command = [...launcherOf(installation), ...args];
  const program: Program = {
    label: `${version ? `${title} ${version}` : title} (${origin === 'bundled' ? origin : path})`,
    start: (listener, incremental) =>
      processChannel(incremental ? [...command, ...incrementalArgs] : command, listener),
    restartsForOneShot: incrementalArgs.length > 0,
  };
  return dialect ? new Runner(program, dialect) : new UnfamiliarSolver(program);
}

function openCommand(command: string): Solver {
  const [word, ...args] = wordsOf(command);
  if (!word) throw new SolverNotFound('the solver command is empty');
  const path = findProgram(word);
  if (!path) throw new SolverNotFound(`the solver command '${word}' was not found`);
  return new UnfamiliarSolver({
    label: command,
    start: (listener) => processChannel([path, ...args], listener),
  });
}

function wordsOf(command: string): string[] {
  try {
    return split(command);
  } catch (error) {
    throw new SolverNotFound(`the solver command cannot be read: ${(error as Error).message}`);
  }
}
