import { type Command, InvalidArgumentError, Option } from 'commander';
import { SOLVER_NAMES, type SolverName } from '../smt/descriptions';

export type Assignment = readonly [name: string, value: string];

export interface ModelOptions {
  readonly root?: string;
  readonly set?: readonly Assignment[];
  readonly pin?: readonly Assignment[];
  readonly json?: boolean;
}

export interface SolverOptions {
  readonly solver?: SolverName;
  readonly solverCommand?: string;
  readonly timeout: number;
}

const DEFAULT_SECONDS = 60;
/** Timers overflow not far past this. */
const MOST_SECONDS = 2_000_000;

export function withModelOptions(command: Command): Command {
  return command
    .option('--root <name>', 'the system or component to take, instead of every system')
    .option('--set <const=value>', 'override a constant; repeatable', addAssignment)
    .option('--pin <path=value>', 'demand a configuration or a value; repeatable', addAssignment)
    .option('--json', 'print one JSON object');
}

export function withSolverOptions(command: Command): Command {
  return command
    .addOption(new Option('--solver <name>', 'the solver to use').choices(SOLVER_NAMES))
    .option('--solver-command <command>', 'any SMT-LIB 2.6 solver that reads standard input')
    .option(
      '--timeout <seconds>',
      'for each file; then the verdict is unknown',
      seconds,
      DEFAULT_SECONDS,
    );
}

function addAssignment(typed: string, earlier: readonly Assignment[] = []): Assignment[] {
  const at = typed.indexOf('=');
  if (at < 0) throw new InvalidArgumentError("It needs an '=' between the name and the value.");
  return [...earlier, [typed.slice(0, at).trim().normalize(), typed.slice(at + 1)]];
}

export function seconds(typed: string): number {
  const value = Number(typed);
  if (value > 0 && value <= MOST_SECONDS) return value;
  throw new InvalidArgumentError('It takes a number of seconds above 0, such as 30 or 0.5.');
}
