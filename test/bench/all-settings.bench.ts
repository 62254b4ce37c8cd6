import { writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { generateModel } from '../../src-main/analysis/generate/generate-model';
import { median, scratchFile, setting, table, timeCheck, total } from './measure';
import { cellsOf, PARAMETER_NAMES, SETTINGS } from './paper-grid';

const seed = setting('BENCH_SEED', 1);

test("one model of each of the paper's 420 settings", async () => {
  const file = scratchFile('model.qrml');
  const runs = [];
  for (const shape of SETTINGS) {
    writeFileSync(file, generateModel({ ...shape, seed }));
    runs.push({ ...shape, seed, ...(await timeCheck(file)) });
    if (runs.length % 60 === 0) console.log(`${runs.length} of ${SETTINGS.length}`);
  }

  const slowest = table(
    ...PARAMETER_NAMES,
    'verdict',
    'until the verdict (s)',
    'whole command (s)',
  );
  for (const run of runs.toSorted((a, b) => b.untilVerdict - a.untilVerdict).slice(0, 5)) {
    slowest(...cellsOf(run), run.verdict, run.untilVerdict.toFixed(2), run.seconds.toFixed(2));
  }
  const having = (wanted) => runs.filter(({ verdict }) => verdict === wanted);
  const row = table(
    'verdict',
    'models',
    'time',
    'median (s)',
    'worst (s)',
    'over 2 s',
    'total (s)',
  );
  for (const verdict of ['consistent', 'inconsistent']) {
    for (const [name, key] of [
      ['until the verdict', 'untilVerdict'],
      ['whole command', 'seconds'],
    ]) {
      const times = having(verdict).map((run) => run[key]);
      const figures = [median(times), Math.max(...times)].map((seconds) => seconds?.toFixed(2));
      row(
        verdict,
        times.length,
        name,
        ...figures,
        times.filter((seconds) => seconds > 2).length,
        total(times).toFixed(0),
      );
    }
  }
  expect(having('consistent').length + having('inconsistent').length).toBe(SETTINGS.length);
});
