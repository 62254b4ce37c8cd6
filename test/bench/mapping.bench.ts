// Both sides are whole commands: HiGHS gets a ready-made program, in a Node process of its own.
import { expect, test } from 'vitest';
import { mapping, mappingNumbers } from './families';
import { scratchFile, table, timeCheck, timeProgram } from './measure';

const SOLVE_WITH_HIGHS = `
  const program = require('node:fs').readFileSync(process.argv[1], 'utf8');
  require('highs')().then((highs) => console.log(highs.solve(program).Status));`;

function integerProgram({ loads, capacities }) {
  const on = (task, processor) => `x${task}_${processor}`;
  const placed = loads.map(
    (_, task) => `${capacities.map((_, at) => on(task, at)).join(' + ')} = 1`,
  );
  const fitting = capacities.map(
    (capacity, at) =>
      `${loads.map((load, task) => `${load} ${on(task, at)}`).join(' + ')} <= ${capacity}`,
  );
  const names = loads.flatMap((_, task) => capacities.map((_, at) => on(task, at)));
  return [
    'Minimize',
    `0 ${names[0]}`,
    'Subject To',
    ...placed,
    ...fitting,
    'Binary',
    ...names,
    'End',
  ].join('\n');
}

test('40 tasks on 8 processors', async () => {
  const row = table('room', 'seed', 'verdict (s)', 'with solution or conflict (s)', 'HiGHS (s)');
  for (const fits of [true, false]) {
    for (const seed of [2, 3, 4, 5, 6]) {
      const numbers = mappingNumbers(seed, fits);
      const model = scratchFile('model.qrml', mapping(numbers));
      const program = scratchFile('model.lp', integerProgram(numbers));
      const runs = [
        await timeCheck(model, '--quiet'),
        await timeCheck(model),
        await timeProgram(process.execPath, ['-e', SOLVE_WITH_HIGHS, program], 60),
      ];
      row(fits ? '5%' : '-1 unit', seed, ...runs.map(({ seconds }) => seconds.toFixed(2)));
      expect.soft(runs[0].verdict).toBe(fits ? 'consistent' : 'inconsistent');
      expect.soft(runs[2].stdout.trim()).toBe(fits ? 'Optimal' : 'Infeasible');
    }
  }
});
