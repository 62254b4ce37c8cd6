import { Conversation } from './conversation';
import { NATIVE_SOLVERS, SOLVER_NAMES, WASM_TITLE, type SolverName } from './descriptions';
import type { Installation } from './installation';
import { automaticChoices, namedProgram, type Program } from './program';
import { excerpt, SolverFault, unexpected } from './reply';

export interface SolverStatus {
  readonly name: Exclude<SolverName, 'auto'>;
  readonly title: string;
  /** Whether `auto` takes it. */
  readonly isDefault: boolean;
  /** Whether it was found and answered. If not, `problem` says why. */
  readonly isAvailable: boolean;
  readonly problem?: string;
  readonly version?: string;
  readonly origin?: Installation['origin'] | 'built in';
  readonly path?: string;
}

const PATIENCE_MS = 20_000;

/** Looks for every solver that we describe, and asks those that it finds for their version. */
export function listSolvers(): Promise<SolverStatus[]> {
  return Promise.all(SOLVER_NAMES.filter((name) => name !== 'auto').map(statusOf));
}

async function statusOf(name: SolverStatus['name']): Promise<SolverStatus> {
  const title = name === 'z3-wasm' ? WASM_TITLE : NATIVE_SOLVERS[name].title;
  const known = { name, title, isDefault: isDefault(name) };
  let path: string | undefined;
  try {
    const program = namedProgram(name);
    path = program.installation?.path;
    const origin = program.installation?.origin ?? 'built in';
    return { ...known, isAvailable: true, version: await versionOf(program), origin, path };
  } catch (error) {
    const { message } = error as Error;
    const problem = error instanceof SolverFault ? `${path ?? name} ${message}` : message;
    return { ...known, isAvailable: false, problem, path };
  }
}

function isDefault(name: SolverName): boolean {
  try {
    return automaticChoices()[0] === name;
  } catch {
    // A broken setting leaves no default, and shows as that solver's problem.
    return false;
  }
}

async function versionOf(program: Program): Promise<string> {
  const conversation = new Conversation((listener) => program.start(listener, false));
  const timer = setTimeout(() => conversation.stop(new SolverFault('did not answer')), PATIENCE_MS);
  try {
    conversation.send('(get-info :version)');
    conversation.endInput();
    const reply = await conversation.next();
    if (reply[0] !== ':version' || typeof reply[1] !== 'string') throw unexpected(reply);
    return reply[1].match(/\d[\w.-]*/)?.[0] ?? excerpt(reply[1]);
  } finally {
    clearTimeout(timer);
    conversation.stop();
  }
}
