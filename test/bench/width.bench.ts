// Every command on each family of models, at one size and at ten times that.
import { expect, test } from 'vitest';
import * as families from './families';
import { scratchFile, setting, table, timeQrml } from './measure';

const LIMIT = ['--timeout', `${setting('BENCH_CAP', 10)}`];
const SOLVER = ['--solver', process.env.BENCH_SOLVER ?? 'auto', ...LIMIT];

/** The smaller size, and something to optimise. */
const FAMILIES = {
  pipeline: [100, '--minimize', 'sum(stages[...].power)'],
  wide: [100, '--minimize', 'used(board.cpu.mips)'],
  array: [1000, '--minimize', 'power'],
  deepLinks: [10, '--minimize', 'used(board.cpu.mips)'],
  products: [20, '--maximize', 'sum(cores[...].mhz)'],
  summedTree: [4, '--minimize', 'top.mass'],
  parameterTree: [4, '--maximize', 'top.rate'],
  unrelated: [200, '--minimize', 'p0.x'],
  racks: [5, '--maximize', 'sum(racks[...].served)'],
  modesOnProcessors: [1, '--maximize', 'sum(tasks[...].grade)'],
};

test('commands by family and size, in seconds', async () => {
  const row = table(
    'family',
    'size',
    'verdict',
    'refuted',
    'solution',
    'conflict',
    'explore',
    'optimize',
    'format',
    'SVG',
  );
  for (const [name, [smaller, ...goal]] of Object.entries(FAMILIES)) {
    for (const size of [smaller, 10 * smaller]) {
      const [fits, fails] = [true, false].map((isFit) =>
        scratchFile('model.qrml', families[name](size, isFit)),
      );
      const commands = [
        [0, 'check', fits, '--quiet', ...SOLVER],
        [1, 'check', fails, '--quiet', ...SOLVER],
        [0, 'check', fits, ...SOLVER],
        [1, 'check', fails, ...SOLVER],
        [0, 'explore', fits, ...SOLVER],
        [0, 'optimize', fits, ...goal, ...SOLVER],
        [0, 'format', fits],
        [0, 'export', fits, '--to', 'svg', ...SOLVER],
      ];
      const cells = [];
      for (const [expected, ...args] of commands) {
        const { seconds, status, stderr } = await timeQrml(...args);
        cells.push(status === 3 ? 'unknown' : seconds.toFixed(1));
        expect.soft([expected, 3], `${name} ${args[0]}: ${stderr}`).toContain(status);
      }
      row(name, size, ...cells);
    }
  }
});
