import { expect, test } from 'vitest';
import { plantedFault, tightBudget } from '../main/analysis/explain/large-models';
import { array, mapping, mappingNumbers, pipeline, wide } from './families';
import { scratchFile, table, timeQrml } from './measure';

test('a conflict and its repairs, beside the verdict alone', async () => {
  const row = table('model', 'verdict (s)', 'explained (s)', 'statements', 'minimal', 'repairs');
  const models = [32, 128].flatMap((size) =>
    ['leaf', 'middle', 'between'].map((where) => {
      const { text } = plantedFault(where, { components: size, configs: size / 4, depth: 8 });
      return [`${size} ${where}`, text];
    }),
  );
  models.push(['64 x 8 budget', tightBudget({ parts: 64, modes: 8, demand: 6000 })]);
  models.push(
    ['40 tasks mapped', mapping(mappingNumbers(1, false))],
    ['200 on a board', wide(200, false)],
    ['array of 300', array(300, false)],
    ['pipeline of 100', pipeline(100, false)],
  );
  for (const [name, text] of models) {
    const file = scratchFile('model.qrml', text);
    const quiet = await timeQrml('check', file, '--quiet');
    const full = await timeQrml('check', file, '--json');
    expect([quiet.status, full.status]).toEqual([1, 1]);
    const [{ conflict, repairs }] = JSON.parse(full.stdout).roots;
    const seconds = [quiet, full].map((run) => run.seconds.toFixed(2));
    row(name, ...seconds, conflict.statements.length, conflict.minimal, repairs.length);
  }
});
