// Takes native solvers from the platform's package manager into resources/solvers.
// Usage: npm run solvers -- [--from conda|debian|homebrew] [--unpacked FOLDER] [--into FOLDER]
//   [z3] [cvc5] [cvc4]
import { mkdirSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { ROOT } from './programs.mjs';
import { bundle } from './staging/bundle.mjs';
import { conda } from './staging/conda.mjs';
import { debian } from './staging/debian.mjs';
import { homebrew } from './staging/homebrew.mjs';
import { unpacked } from './staging/unpacked.mjs';

const SOLVERS = ['z3', 'cvc5', 'cvc4'];
/** In order of preference: conda-forge has the newest Z3. */
const SOURCES = { conda, debian, homebrew };

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    from: { type: 'string', multiple: true, default: Object.keys(SOURCES) },
    unpacked: { type: 'string' },
    into: { type: 'string', default: join(ROOT, 'resources/solvers') },
  },
});
const wanted = positionals.length > 0 ? positionals : ['z3', 'cvc5'];
requireAmong(wanted, SOLVERS);
requireAmong(values.from, Object.keys(SOURCES));
const sources = values.unpacked
  ? [[values.unpacked, unpacked(resolve(values.unpacked))]]
  : values.from.map((name) => [name, SOURCES[name]]);

const scratch = mkdtempSync(join(tmpdir(), 'qrml-solvers-'));
try {
  const missing = wanted.filter((solver) => !stage(solver, resolve(values.into)));
  if (missing.length > 0) process.exitCode = 1;
} finally {
  rmSync(scratch, { recursive: true, force: true });
}

function stage(solver, into) {
  // The folder appears whole or not at all, so a failure leaves a working solver as it was.
  const unfinished = join(into, `.${solver}`);
  for (const [source, { fetch }] of sources.filter(([, { offers }]) => offers(solver))) {
    try {
      console.log(`Fetching ${solver} from ${source}…`);
      const packages = fetch(solver, scratch);
      mkdirSync(unfinished, { recursive: true });
      const version = bundle(solver, packages, unfinished);
      rmSync(join(into, solver), { recursive: true, force: true });
      renameSync(unfinished, join(into, solver));
      console.log(`Staged ${solver} ${version}.`);
      return true;
    } catch (error) {
      const cause = (error.stderr || error.message).trim().split('\n').at(-1);
      console.error(`Could not take ${solver} from ${source}: ${cause}`);
      rmSync(unfinished, { recursive: true, force: true });
    }
  }
  console.error(`No source here could supply ${solver}.`);
  return false;
}

function requireAmong(names, known) {
  const unknown = names.find((name) => !known.includes(name));
  if (unknown === undefined) return;
  console.error(`'${unknown}' is not one of ${known.join(', ')}.`);
  process.exit(2);
}
