import { expect, test } from 'vitest';
import { scratchFile, setting, table, timeQrml } from './measure';
import { requirementSet } from './requirement-sets';

const SEED = setting('REQUIREMENTS_SEED', 1);
const MOST = setting('REQUIREMENTS_MOST', 700);
const GOALS = [
  { count: 23, seconds: 1, published: '10 s (SMT), 60 s (UPPAAL)' },
  { count: 100, seconds: 10, published: '3.5 min (ReqAnalyzer)' },
  { count: 700, seconds: 120, published: '4.25 h (ReqAnalyzer)' },
];
const PLANTS = [[], ['timing', 'vacuity'], ['requirements']];

function isFound({ kind, names }, results) {
  const failures = results.filter((result) => result.kind === kind && result.verdict === 'fails');
  if (kind === 'vacuity') return failures.some(({ name }) => name === names[0]);
  const sets = failures.flatMap((result) => [result, ...result.further]);
  return sets.some(({ involved }) => `${involved.toSorted()}` === `${names.toSorted()}`);
}

test('qrml verify on generated requirements, with and without planted conflicts', async () => {
  const row = table(
    'requirements',
    'planted',
    'found',
    'unknown',
    'seconds',
    'goal',
    'published, on other sets',
  );
  for (const { count, seconds: goal, published } of GOALS.filter(({ count }) => count <= MOST)) {
    for (const plants of PLANTS) {
      const { text, planted } = requirementSet(count, SEED, plants);
      const file = scratchFile('set.qrml', text);
      const { seconds, stdout } = await timeQrml('verify', file, '--json', '--timeout', '600');
      const { verdict, results } = JSON.parse(stdout);
      const found = planted.filter((plant) => isFound(plant, results)).length;
      const unknown = results.filter((result) => result.verdict === 'unknown').length;
      const tally = `${found} of ${planted.length}`;
      row(
        count,
        plants.join(', ') || 'nothing',
        tally,
        unknown,
        seconds.toFixed(2),
        goal,
        published,
      );
      expect.soft(found).toBe(planted.length);
      expect.soft(verdict).toBe(planted.length > 0 ? 'fails' : 'holds');
    }
  }
});
