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

  const row = table(...PARAMETER_NAMES, 'verdict', 'qrml check (s)');
  for (const run of runs.toSorted((a, b) => b.seconds - a.seconds).slice(0, 10)) {
    row(...cellsOf(run), run.verdict, run.seconds.toFixed(2));
  }
  const times = runs.map(({ seconds }) => seconds);
  const count = (wanted) => runs.filter(({ verdict }) => verdict === wanted).length;
  console.log(
    `\nThose are the slowest. ${count('consistent')} consistent, ${count('inconsistent')} inconsistent; ` +
      `median ${median(times).toFixed(2)} s, total ${total(times).toFixed(0)} s.`,
  );
  expect(count('consistent') + count('inconsistent')).toBe(SETTINGS.length);
});
