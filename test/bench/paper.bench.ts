// The paper's experiment: its encoding on each solver, beside whole `qrml check` runs.
import { appendFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { generateModel } from '../../src-main/analysis/generate/generate-model';
import { Random } from '../../src-main/analysis/generate/random';
import { cactusPlot } from './cactus-plot';
import { scratchFile, setting, table, timeCheck, timeQrml, total } from './measure';
import { cellsOf, PARAMETER_NAMES, SETTINGS } from './paper-grid';
import { SOLVERS, timeSolver } from './solver-runs';

const CAP_SECONDS = setting('BENCH_CAP', 120);
const WHOLE_TREE_SECONDS = 5;
const HARD_SECONDS = 10;
const FOLDER = 'test-results';
const LOG = `${FOLDER}/paper-${CAP_SECONDS}.jsonl`;

const MODELS =
  process.env.BENCH_MODELS === 'all'
    ? [1, 2, 3, 4, 5].flatMap((seed) => SETTINGS.map((shape) => ({ ...shape, seed })))
    : new Random(1)
        .sample(SETTINGS, setting('BENCH_MODELS', 20))
        .map((shape) => ({ ...shape, seed: 1 }));

test("the paper's grid", async () => {
  mkdirSync(FOLDER, { recursive: true });
  if (!process.env.BENCH_RESUME || !existsSync(LOG)) writeFileSync(LOG, '');
  const logged = readFileSync(LOG, 'utf8').split('\n').slice(0, -1).map(JSON.parse);
  const done = new Map(logged.map((result) => [cellsOf(result).join(), result]));
  const files = { model: scratchFile('model.qrml'), script: scratchFile('model.smt2') };

  const row = table('model', ...PARAMETER_NAMES, 'verdict', 'qrml check', ...SOLVERS);
  const results = [];
  for (const parameters of MODELS) {
    let result = done.get(cellsOf(parameters).join());
    if (!result) {
      result = await measure(parameters, files);
      appendFileSync(LOG, `${JSON.stringify(result)}\n`);
    }
    results.push(result);
    const { ours, theirs, exact } = result;
    const times = [ours, ...theirs].map((run) =>
      run.verdict ? run.seconds.toFixed(2) : 'no answer',
    );
    row(`${results.length}/${MODELS.length}`, ...cellsOf(result), ours.verdict, ...times);
    expect.soft(['consistent', 'inconsistent']).toContain(ours.verdict);
    if (exact) expect.soft(ours.verdict).toBe(exact);
  }
  summarise(results);
});

async function measure(parameters, { model, script }) {
  writeFileSync(model, generateModel(parameters));
  const ours = await timeCheck(model);
  const whole = await timeCheck(
    model,
    '--quiet',
    '--engine',
    'whole',
    '--timeout',
    `${WHOLE_TREE_SECONDS}`,
  );
  const exported = await timeQrml(
    'export',
    model,
    '--to',
    'smt2',
    '--encoding',
    'published',
    '-o',
    script,
  );
  const theirs = [];
  for (const solver of SOLVERS) {
    const isWritten = exported.status === 0;
    theirs.push(
      isWritten ? await timeSolver(solver, script, CAP_SECONDS) : { solver, seconds: CAP_SECONDS },
    );
  }
  const exact = whole.verdict.endsWith('consistent') ? whole.verdict : undefined;
  return { ...parameters, ours, theirs, exact, isTooLarge: exported.status !== 0 };
}

function summarise(results) {
  const best = ({ theirs }) => theirs.reduce((a, b) => (b.seconds < a.seconds ? b : a));
  const contenders = {
    'qrml check': ({ ours }) => ours,
    ...Object.fromEntries(SOLVERS.map((solver, at) => [solver, ({ theirs }) => theirs[at]])),
    'virtual best': best,
  };
  const secondsOf = (some, runOf) => total(some.map((result) => runOf(result).seconds));
  const hard = results.filter((result) => best(result).seconds > HARD_SECONDS);

  const row = table('', 'solved', 'total (s)', `the ${hard.length} hard (s)`);
  const solvedTimes = {};
  for (const [name, runOf] of Object.entries(contenders)) {
    solvedTimes[name] = results
      .map(runOf)
      .flatMap(({ verdict, seconds }) => (verdict ? [seconds] : []));
    const sums = [results, hard].map((some) => secondsOf(some, runOf).toFixed(1));
    row(name, solvedTimes[name].length, ...sums);
  }
  writeFileSync(`${FOLDER}/cactus.svg`, cactusPlot(solvedTimes, results.length, CAP_SECONDS));

  const count = (some, holds) => `${some.filter(holds).length} of ${some.length}`;
  const ratio = secondsOf(hard, best) / secondsOf(hard, ({ ours }) => ours);
  const differs = (result) => best(result).verdict && best(result).verdict !== result.ours.verdict;
  console.log(`
No answer counts as ${CAP_SECONDS} s. A model is hard if the virtual best solver needs over ${HARD_SECONDS} s.
On the hard models, qrml check is ${ratio.toFixed(0)} times faster.
Inconsistent: ${count(hard, ({ ours }) => ours.verdict === 'inconsistent')} hard models, ${count(results, ({ ours }) => ours.verdict === 'inconsistent')} in all.
Confirmed by the exact whole-tree encoding within ${WHOLE_TREE_SECONDS} s: ${count(results, ({ exact }) => exact)}.
The published encoding gives the other verdict on ${count(results, differs)}, and is too large to write for ${count(results, ({ isTooLarge }) => isTooLarge)}.
The cactus plot is in ${FOLDER}/cactus.svg.`);
}
