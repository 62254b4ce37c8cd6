import loadHighs from 'highs';
import { expect, test } from 'vitest';
import { Random } from '../../src-main/analysis/generate/random';
import { median, scratchFile, setting, table, timeCheck, timeQrml, total } from './measure';

const [PARTS, MODES] = [64, 8];
const RUNS = 3;

const listOf = (length, item) => Array.from({ length }, (_, at) => item(at));

// A score that follows the cost makes the hardest kind of knapsack.
const random = new Random(setting('FRONT_SEED', 1));
const parts = listOf(PARTS, () =>
  listOf(MODES, () => {
    const cost = random.between(1, 52);
    return { cost, score: cost + random.between(0, 20) };
  }),
);
const cap = Math.floor(total(parts.flat().map(({ cost }) => cost)) / MODES);

/** The same question, with the cap as a constraint and as a budget. */
const SPELLINGS = {
  sums: {
    part: 'quality cost;',
    cost: 'cost',
    system: `quality cost = sum(${listOf(PARTS, (at) => `p${at}.cost`)}); cost <= ${cap};`,
  },
  budget: {
    part: 'requires Power power;',
    cost: 'power.watts',
    system: `component Supply supply;
      ${listOf(PARTS, (at) => `p${at}.power runs on supply.out;`).join('\n')}
      quality cost = used(supply.out.watts);`,
  },
};

function modelFile({ part, cost, system }, demand = '') {
  const modeText = (mode, at) =>
    `configuration m${at} { ${cost} = ${mode.cost}; score = ${mode.score}; }`;
  const partText = (modes, at) =>
    `component P${at} { ${part} quality score;\n${modes.map(modeText).join('\n')} }`;
  return scratchFile(
    'parts.qrml',
    `budget Power { property watts : integer additive; }
    component Supply { supports Power out { watts = ${cap}; } }
    ${parts.map(partText).join('\n')}
    closed system S {
      ${listOf(PARTS, (at) => `component P${at} p${at};`).join('\n')}
      ${system}
      quality score = sum(${listOf(PARTS, (at) => `p${at}.score`)});
      minimize cost; maximize score; ${demand}
    }`,
  );
}

/** The last of several runs, with their median time. */
async function repeated(run) {
  const results = [];
  while (results.length < RUNS) results.push(await run());
  return { ...results.at(-1), seconds: median(results.map(({ seconds }) => seconds)) };
}

/** The dearest point comes first. */
async function timeFront(spelling) {
  const file = modelFile(spelling);
  const { seconds, stdout } = await repeated(() => timeQrml('optimize', file, '--json'));
  const [{ front, complete }] = JSON.parse(stdout).roots;
  expect(complete).toBe(true);
  return { seconds, points: front.map(({ objectives }) => objectives).reverse() };
}

/** The highest score within a cost, at its lowest cost: one solve a point. */
function highsPoint(highs, mostCost) {
  const modes = parts.flatMap((own, part) =>
    own.map((mode, at) => ({ ...mode, part, name: `x${part}_${at}` })),
  );
  const sum = (some, weightOf) => some.map((mode) => `${weightOf(mode)} ${mode.name}`).join(' + ');
  const elections = parts.map((_, at) => modes.filter(({ part }) => part === at));
  const { Status, Columns } = highs.solve(
    [
      `Maximize\n${sum(modes, ({ cost, score }) => score * (cap + 1) - cost)}`,
      `Subject To\n${sum(modes, ({ cost }) => cost)} <= ${mostCost}`,
      ...elections.map((own) => `${sum(own, () => 1)} = 1`),
      `Binary\n${modes.map(({ name }) => name).join(' ')}\nEnd`,
    ].join('\n'),
    { mip_rel_gap: 0 },
  );
  if (Status === 'Infeasible') return undefined;
  expect(Status).toBe('Optimal');
  const elected = modes.filter(({ name }) => Columns[name].Primal > 0.5);
  return [total(elected.map(({ cost }) => cost)), total(elected.map(({ score }) => score))];
}

test('64 parts with 8 modes under a tight cap, as whole commands', async () => {
  const row = table('spelling', 'command', 'answer', 'time (s)');
  for (const [name, spelling] of Object.entries(SPELLINGS)) {
    const { seconds, points } = await timeFront(spelling);
    row(name, 'optimize', `${points.length} points`, seconds.toFixed(2));

    const [, topScore] = points[0];
    for (const [excess, expected] of ['consistent', 'inconsistent'].entries()) {
      const file = modelFile(spelling, `score >= ${topScore + excess};`);
      const quiet = await repeated(() => timeQrml('check', file, '--quiet'));
      row(name, 'check --quiet', quiet.stdout.trim(), quiet.seconds.toFixed(2));
      // This one also settles the solution, or explains why there is none.
      const full = await timeCheck(file);
      row(name, 'check', full.verdict, full.seconds.toFixed(2));
      expect.soft([quiet.stdout.trim(), full.verdict]).toEqual([expected, expected]);
    }
  }
});

// HIGHS_POINTS=100000 has HiGHS find every point, which takes minutes.
test('the whole front beside HiGHS', { timeout: 3_600_000 }, async () => {
  const { seconds, points } = await timeFront(SPELLINGS.sums);
  const highs = await loadHighs();
  const count = Math.min(points.length, setting('HIGHS_POINTS', 60));
  const sample = listOf(count, (at) => Math.floor(((at + 0.5) * points.length) / count));

  // HiGHS walks down a front by asking for less than the last cost; these are those same questions.
  const after = (point) => highsPoint(highs, point ? point[0] - 1 : cap);
  expect(after(points.at(-1))).toBeUndefined();
  const started = performance.now();
  const found = sample.map((at) => after(points[at - 1]));
  const perPoint = (performance.now() - started) / 1000 / count;
  expect(found).toEqual(sample.map((at) => points[at]));

  const whole = perPoint * points.length;
  const row = table('points', 'qrml (s)', 'HiGHS points', 'a point (s)', 'HiGHS (s)', 'speed-up');
  const estimate = (count < points.length ? '≈' : '') + whole.toFixed(0);
  const speedUp = whole / seconds;
  row(points.length, seconds.toFixed(2), count, perPoint.toFixed(3), estimate, speedUp.toFixed(0));
});
