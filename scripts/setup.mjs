// Brings a clone to where it runs, doing only what is not yet done. `--tests` adds what the tests
// need. It imports no package, since none may be installed yet.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { isOnPath, ROOT, step } from './programs.mjs';

const BUILD_INPUTS = /^(src-|package|tsconfig|.*vite.*\.ts$)/;
const BUILD_STAMP = 'out/main/.inputs';
const STAGING_FAILED = 'node_modules/.cache/qrml/staging-failed';

const forTests = process.argv.includes('--tests');
process.chdir(ROOT);

installPackages();
stageSolvers();
if (forTests) installChromium();
build();

function installPackages() {
  const packagesIn = (file) => JSON.parse(read(file) ?? '{}').packages ?? {};
  const installed = packagesIn('node_modules/.package-lock.json');
  const isComplete = Object.entries(packagesIn('package-lock.json')).every(
    ([path, { version, optional }]) => !path || optional || installed[path]?.version === version,
  );
  if (!isComplete) step('npm ci --include=dev --no-audit --no-fund --loglevel error');
}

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

function installChromium() {
  if (isOnPath('chromium') || !isOnPath('apt-get')) return;
  const aptGet = process.getuid() === 0 ? 'apt-get' : 'sudo apt-get';
  console.log('Installing Chromium for the end-to-end tests…');
  step(`${aptGet} update -qq`);
  step(`${aptGet} install -qq --no-install-recommends chromium fonts-liberation > /dev/null`);
}

function build() {
  const hash = createHash('sha256');
  const inputs = readdirSync('.').filter((name) => BUILD_INPUTS.test(name));
  for (const file of [...inputs, 'resources/examples'].filter(existsSync).flatMap(filesAt)) {
    hash.update(file).update(readFileSync(file));
  }
  const digest = hash.digest('hex');
  if (read(BUILD_STAMP) === digest) return;
  console.log('Building…');
  step('npm run --silent build -- --logLevel warn');
  write(BUILD_STAMP, digest);
}

function filesAt(path) {
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path).flatMap((name) => filesAt(join(path, name)));
}

function read(file) {
  return existsSync(file) ? readFileSync(file, 'utf8') : undefined;
}

function write(file, text) {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, text);
}
