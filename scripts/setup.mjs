// Brings a clone to where it runs, doing only what is not yet done. `--tests` adds what the tests
// need. It imports no package, since none may be installed yet.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { build } from './build.mjs';
import { installPackages } from './install-packages.mjs';
import { isOnPath, ROOT, step, write } from './programs.mjs';

const STAGING_FAILED = 'node_modules/.cache/qrml/staging-failed';

const forTests = process.argv.includes('--tests');
process.chdir(ROOT);

installPackages();
stageSolvers();
if (forTests) installTestPrograms();
build();

function stageSolvers() {
  const wanted = forTests ? ['z3', 'cvc5', 'cvc4'] : ['z3', 'cvc5'];
  const missing = wanted.filter((solver) => !existsSync(`resources/solvers/${solver}`));
  // An offline machine should not wait for its package manager at every start.
  if (missing.length === 0 || (!forTests && existsSync(STAGING_FAILED))) return;

  const script = ['scripts/stage-solvers.mjs', ...missing];
  if (spawnSync(process.execPath, script, { stdio: 'inherit' }).status === 0) return;
  console.log('Carrying on with the solvers that there are; `npm run solvers` tries again.');
  write(STAGING_FAILED, '');
}

/** Chromium runs the end-to-end tests. Spin, whose verifiers are C programs, checks our verdicts. */
function installTestPrograms() {
  const packages = { chromium: 'chromium fonts-liberation', spin: 'spin', gcc: 'gcc libc6-dev' };
  const missing = Object.keys(packages).filter((program) => !isOnPath(program));
  if (missing.length === 0 || !isOnPath('apt-get')) return;
  const aptGet = process.getuid() === 0 ? 'apt-get' : 'sudo apt-get';
  console.log(`Installing ${missing.join(', ')} for the tests…`);
  step(`${aptGet} update -qq`);
  const names = missing.map((program) => packages[program]).join(' ');
  step(`${aptGet} install -qq --no-install-recommends ${names} > /dev/null`);
}
