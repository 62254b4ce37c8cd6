import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { exactScript } from '../../../../src-main/analysis/consistency/exact-script';
import { loadModel } from '../../../../src-main/cli/load-model';
import { openSolver } from '../../../../src-main/smt/open-solver';
import { casesOf } from '../../../cases/cases';
import { disguised } from '../../../oracle/disguise';
import { sampleOf } from '../../../oracle/sample';
import { seedsOf } from '../../../oracle/seeds';
import { answerTo } from '../../smt/run-script';
import { verdictOf } from './disagreements';
import { decideWith, modelOf } from './strategies';

const EXAMPLES = join(import.meta.dirname, '../../../../resources/examples');
const ANSWERS = { consistent: 'sat', inconsistent: 'unsat' };

const FILES = [
  ...casesOf('check').filter(({ expectations }) => !expectations.flat().includes('invalid')),
  ...readdirSync(EXAMPLES)
    .filter((name) => name.endsWith('.qrml'))
    .map((name) => ({ name, file: join(EXAMPLES, name), options: [] })),
];

let solver;
beforeAll(() => void (solver = openSolver()));
afterAll(() => solver.close());

const scriptOf = (model, root) => exactScript([{ model, root, describe: () => '' }]);

test.each(FILES)('Z3, cvc5 and CVC4 give our verdict on $name', async ({ file, options }) => {
  const given = (flag) =>
    options.flatMap((word, at) => (options[at - 1] === flag ? [word.split('=')] : []));
  const { roots } = loadModel(file, { set: given('--set'), pin: given('--pin') });
  expect(roots).not.toEqual([]);
  for (const { model, name } of roots) {
    const verdict = await decideWith(solver, model, name, {});
    expect(answerTo(scriptOf(model, name)), name).toBe(ANSWERS[verdict.kind]);
  }
});

test('they agree with brute force on random models with awkward names', () => {
  for (const seed of seedsOf(30)) {
    const sample = sampleOf(seed);
    const script = scriptOf(modelOf(disguised(sample, seed)), 'S0');
    // CVC4 gives up on some products of variables.
    const answer = answerTo(script).replace(script.includes('QF_N') ? ' / unknown' : '', '');
    expect.soft(answer, `seed ${seed}`).toBe(ANSWERS[verdictOf(sample)]);
  }
}, 1_800_000);
