import { expect, test } from 'vitest';
import { generateModel } from '../../src-main/analysis/generate/generate-model';
import { Random } from '../../src-main/analysis/generate/random';
import { scratchFile, table, timeQrml } from './measure';

const listOf = (length, item) => Array.from({ length }, (_, at) => item(at));

/** 64 parts with 8 modes under a cap, which must come within `slack` of the best score. */
async function knapsack(slack) {
  const random = new Random(1);
  const mode = (at, cost = random.between(1, 52)) =>
    `configuration m${at} { cost = ${cost}; score = ${cost + random.between(0, 20)}; }`;
  const parts = listOf(
    64,
    (at) => `component P${at} { quality cost; quality score; ${listOf(8, mode).join(' ')} }`,
  );
  const text = (last) => `${parts.join('\n')}
    system S {
      ${listOf(64, (at) => `component P${at} p${at};`).join(' ')}
      quality cost = sum(${listOf(64, (at) => `p${at}.cost`)}); cost <= 1700;
      quality score = sum(${listOf(64, (at) => `p${at}.score`)}); ${last}
    }`;
  const { stdout } = await timeQrml(
    'optimize',
    scratchFile('best.qrml', text('maximize score;')),
    '--json',
  );
  return text(`score >= ${JSON.parse(stdout).roots[0].front[0].objectives[0] - slack};`);
}

const MODELS = {
  'generated, depth 8': () =>
    generateModel({ components: 128, depth: 8, properties: 4, configs: 16, seed: 1 }),
  'generated, depth 40': () =>
    generateModel({ components: 200, depth: 40, properties: 4, configs: 4, seed: 1 }),
  '64 x 8, no slack': () => knapsack(0),
  '64 x 8, slack of 5': () => knapsack(5),
  '64 x 8, slack of 100': () => knapsack(100),
};

test('the cost of settling, and of exploring', async () => {
  const row = table(
    'model'.padEnd(20),
    'check --quiet (s)',
    'check (s)',
    'explore (s)',
    'viable',
    'dead',
    'unknown',
  );
  for (const [name, textOf] of Object.entries(MODELS)) {
    const file = scratchFile('model.qrml', await textOf());
    const runs = [
      await timeQrml('check', file, '--quiet'),
      await timeQrml('check', file),
      await timeQrml('explore', file, '--json', '--timeout', '15'),
    ];
    const instances = Object.values(JSON.parse(runs[2].stdout).roots[0].configurations);
    const counts = ['viable', 'dead', 'unknown'].map(
      (key) => instances.flatMap((it) => it[key]).length,
    );
    row(name, ...runs.map(({ seconds }) => seconds.toFixed(2)), ...counts);
    expect.soft(runs[1].status).toBe(0);
  }
});
