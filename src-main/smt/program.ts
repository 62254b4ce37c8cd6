import { split } from 'shlex';
import type { Channel, ChannelListener } from './channel';
import {
  NATIVE_NAMES,
  NATIVE_SOLVERS,
  WASM_TITLE,
  Z3_DIALECT,
  type Description,
  type Dialect,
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
import { wasmChannel } from './wasm-channel';

/** A solver that has been found and can be started. */
export interface Program {
  readonly label: string;
  readonly installation?: Installation;
  readonly dialect?: Dialect;
  /** Whether it decides a one-shot query better in a process started for that alone. */
  readonly restartsForOneShot?: boolean;
  /** `incremental` says whether the process must be able to take more than one query. */
  start(listener: ChannelListener, incremental: boolean): Channel;
}

const WASM: Program = { label: WASM_TITLE, dialect: Z3_DIALECT, start: wasmChannel };

/** In the order in which they are asked. */
export function automaticChoices(): Exclude<SolverName, 'auto'>[] {
  const installed = NATIVE_NAMES.filter((name) => findInstallation(name));
  return installed.length > 0 ? installed : ['z3-wasm'];
}

export function namedProgram(name: Exclude<SolverName, 'auto'>): Program {
  return name === 'z3-wasm' ? WASM : nativeProgram(name);
}

export function commandProgram(command: string): Program {
  const [word, ...args] = wordsOf(command);
  if (!word) throw new SolverNotFound('the solver command is empty');
  const path = findProgram(word);
  if (!path) throw new SolverNotFound(`the solver command '${word}' was not found`);
  return { label: command, start: (listener) => processChannel([path, ...args], listener) };
}

function nativeProgram(name: NativeName): Program {
  const { title, args, incrementalArgs = [], dialect }: Description = NATIVE_SOLVERS[name];
  const installation = findInstallation(name);
  if (!installation) {
    throw new SolverNotFound(`${name} was not found on PATH or in ${settingFor(name)}`);
  }
  const { origin, path, version } = installation;
  const command = [...launcherOf(installation), ...args];
  return {
    label: `${version ? `${title} ${version}` : title} (${origin === 'bundled' ? origin : path})`,
    installation,
    dialect,
    restartsForOneShot: incrementalArgs.length > 0,
    start: (listener, incremental) =>
      processChannel(incremental ? [...command, ...incrementalArgs] : command, listener),
  };
}

function wordsOf(command: string): string[] {
  try {
    return split(command);
  } catch (error) {
    throw new SolverNotFound(`the solver command cannot be read: ${(error as Error).message}`);
  }
}
