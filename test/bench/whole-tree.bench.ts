// Whole `qrml check` runs against solvers on the whole-tree script, whose export is not timed.
import { statSync } from 'node:fs';
import { expect, test } from 'vitest';
import { generateModel } from '../../src-main/analysis/generate/generate-model';
import { Random } from '../../src-main/analysis/generate/random';
import { findInstallation } from '../../src-main/smt/installation';
import { scratchFile, setting, table, timeCheck, timeProgram, timeQrml } from './measure';

const CAP_SECONDS = setting('BENCH_CAP', 30);
const MODELS = setting('BENCH_MODELS', 5);
const SOLVERS = ['cvc5', 'cvc4', 'z3'];
const VERDICTS = { sat: 'consistent', unsat: 'inconsistent' };

/** The paper's settings of depth 8 with 16 or more configurations. */
const GRID = [8, 16, 32, 64, 128].flatMap((components) =>
  [16, 32, 64, 128].flatMap((configs) =>
    [0, 2, 4, 8].map((properties) => ({ components, configs, properties, depth: 8 })),
  ),
);
const SAMPLE = new Random(1).sample(GRID, MODELS).map((shape, at) => ({ ...shape, seed: at + 1 }));

test('depth-8 models', async () => {
  const shape = ['components', 'configs', 'properties', 'seed'];
  const row = table(
    ...shape,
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
    const quickest = await quickestOn(script, check.verdict);

    expect.soft(Object.values(VERDICTS)).toContain(check.verdict);
    ours += check.seconds;
    theirs += quickest?.seconds ?? CAP_SECONDS;
    row(
      ...shape.map((name) => parameters[name]),
      check.verdict,
      check.seconds.toFixed(2),
      (statSync(script).size / 1e6).toFixed(1),
      quickest?.solver ?? 'none',
      quickest?.seconds.toFixed(2) ?? `> ${CAP_SECONDS}`,
    );
  }
  console.log(
    `\nIn total ${ours.toFixed(2)} s against ${theirs.toFixed(2)} s, counting no answer as ` +
      `${CAP_SECONDS} s: ${(theirs / ours).toFixed(1)} times faster.`,
  );
});

/** Each solver has until the best time so far, and any answer must match the verdict. */
async function quickestOn(script, verdict) {
  let quickest;
  for (const solver of SOLVERS) {
    const cap = quickest?.seconds ?? CAP_SECONDS;
    const { seconds, status, stdout, stderr } = await timeProgram(
      findInstallation(solver).path,
      [script],
      cap,
    );
    if (status === null || stdout.trim() === 'unknown') continue;
    expect(VERDICTS[stdout.trim()], `${solver}: ${stdout}${stderr}`).toBe(verdict);
    if (seconds < cap) quickest = { solver, seconds };
  }
  return quickest;
}
