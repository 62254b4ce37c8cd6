import type { Result } from '@core/contract/calls';
import type { Settings } from '@core/contract/settings';
import { NATIVE_NAMES, NATIVE_SOLVERS, type NativeName } from '../smt/descriptions';
import { findInstallation } from '../smt/installation';
import { SOLVER_NAMES, type SolverChoice } from '../smt/open-solver';

export function solverChoiceOf({ solver, solverCommand }: Settings): SolverChoice {
  if (solver === 'command') return { command: solverCommand };
  return { solver: SOLVER_NAMES.find((name) => name === solver) };
}

/** The solvers that the settings can name on this machine. */
export function listSolvers(): Result<'listSolvers'> {
  return [
    { id: 'auto', label: 'Automatic' },
    ...NATIVE_NAMES.filter(isInstalled).map((id) => ({ id, label: NATIVE_SOLVERS[id].title })),
    { id: 'z3-wasm', label: 'WebAssembly Z3' },
  ];
}

function isInstalled(name: NativeName): boolean {
  try {
    return findInstallation(name) !== undefined;
  } catch {
    return false;
  }
}
