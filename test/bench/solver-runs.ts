import { findInstallation, launcherOf } from '../../src-main/smt/installation';
import { timeProgram } from './measure';

const VERDICTS = { sat: 'consistent', unsat: 'inconsistent' };

export const SOLVERS = ['cvc5', 'cvc4', 'z3', 'smtinterpol'].filter(findInstallation);

/** A solver on a script file. With no answer there is no verdict, and the time is the cap. */
export async function timeSolver(solver, script, capSeconds) {
  const [program, ...args] = launcherOf(findInstallation(solver));
  const { seconds, stdout } = await timeProgram(program, [...args, script], capSeconds);
  const verdict = VERDICTS[stdout.trim()];
  return { solver, verdict, seconds: verdict ? seconds : capSeconds };
}

/** Each solver has until the best time so far. */
export async function quickestOn(script, capSeconds) {
  let quickest = { solver: 'none', verdict: undefined, seconds: capSeconds };
  for (const solver of SOLVERS) {
    const run = await timeSolver(solver, script, quickest.seconds);
    if (run.verdict) quickest = run;
  }
  return quickest;
}
