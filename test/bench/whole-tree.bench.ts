// Whole `qrml check` runs against solvers on the whole-tree script, whose export is not timed.
import { statSync } from 'node:fs';
import { expect, test } from 'vitest';
import { generateModel } from '../../src-main/analysis/generate/generate-model';
import { Random } from '../../src-main/analysis/generate/random';
import { scratchFile, setting, table, timeCheck, timeQrml } from './measure';
import { cellsOf, PARAMETER_NAMES, SETTINGS } from './paper-grid';
import { quickestOn } from './solver-runs';

const CAP_SECONDS = setting('BENCH_CAP', 30);
const MODELS = setting('BENCH_MODELS', 5);

const GRID = SETTINGS.filter(({ depth, configs }) => depth === 8 && configs >= 16);
const SAMPLE = new Random(1).sample(GRID, MODELS).map((shape, at) => ({ ...shape, seed: at + 1 }));

test('depth-8 models', async () => {
  const row = table(
    ...PARAMETER_NAMES,
    'verdict',
    'qrml check (s)',
    'script (MB)',
    'quickest',
    'its time (s)',
  );
  let ours = 0;
  let theirs = 0;

  for (const parameters of SAMPLE) {
    const model = scratchFile('model.qrml', generateModel(parameters));
    const script = scratchFile('model.smt2');
    const check = await timeCheck(model);
    const exported = await timeQrml('export', model, '--to', 'smt2', '-o', script);
    expect(exported.status, exported.stderr).toBe(0);
    const quickest = await quickestOn(script, CAP_SECONDS);

    expect.soft(['consistent', 'inconsistent']).toContain(check.verdict);
    if (quickest.verdict) expect.soft(check.verdict).toBe(quickest.verdict);
    ours += check.seconds;
    theirs += quickest.seconds;
    row(
      ...cellsOf(parameters),
      check.verdict,
      check.seconds.toFixed(2),
      (statSync(script).size / 1e6).toFixed(1),
      quickest.solver,
      quickest.verdict ? quickest.seconds.toFixed(2) : `> ${CAP_SECONDS}`,
    );
  }
  console.log(
    `\nIn total ${ours.toFixed(2)} s against ${theirs.toFixed(2)} s, counting no answer as ` +
      `${CAP_SECONDS} s: ${(theirs / ours).toFixed(1)} times faster.`,
  );
});
