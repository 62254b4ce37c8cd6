import { spawnSync } from 'node:child_process';
import { findInstallation } from '../../../src-main/smt/installation';

const SOLVERS = { z3: '-in', cvc5: '--lang=smt2', cvc4: '--lang=smt2' };

/** All that Z3, cvc5 and CVC4 print for a script as it is; once, if they print the same. */
export function answerTo(input: string) {
  const outputs = Object.entries(SOLVERS).map(([name, option]) => {
    const { stdout, stderr } = spawnSync(findInstallation(name).path, [option], { input });
    return `${stdout}${stderr}`.trim();
  });
  return [...new Set(outputs)].join(' / ');
}
