import { afterAll, expect, test } from 'vitest';
import { carryOver } from '../../../../src-main/analysis/explore/carry-over';
import { openSolver } from '../../../../src-main/smt/open-solver';
import { validModel } from '../../../core/compile-text';
import { sampleOf } from '../../../oracle/sample';
import { seedsOf } from '../../../oracle/seeds';
import { decideWith, modelOf } from '../consistency/strategies';

const solver = openSolver();
afterAll(() => solver.close());

const TEXT = `budget Cpu { property mips : integer additive; }
  component Task { requires Cpu cpu { mips = 10; } quality mass = 3; }
  component Board { supports Cpu cpu { mips = 50; } }
  system S {
    component Task tasks[4]; component Board board;
    tasks[...].cpu runs on board.cpu;
    quality mass = sum(tasks[...].mass);
  }`;

async function carriedAfter(before, after) {
  const { solution } = await decideWith(solver, validModel(TEXT), 'S', {});
  return carryOver(validModel(TEXT.replace(before, after)), solution.witness);
}

test.each([
  ['mass = 3', 'mass = 5', '20'],
  ['mass = 3', 'spare = 2; quality mass = spare + 4', '24'],
  ['tasks[4]', 'tasks[3]', '9'],
])('a solution follows the edit of %s to %s', async (before, after, mass) => {
  const { solution } = await carriedAfter(before, after);
  expect(String(solution.witness.values.get('mass'))).toBe(mass);
});

test.each([
  ['mips = 10', 'mips = 13'],
  ['tasks[4]', 'tasks[5]'],
  ['tasks[...].cpu runs on board.cpu', 'any [tasks[0].cpu runs on board.cpu, mass > 0]'],
])('the edit of %s to %s is left to the solver', async (before, after) => {
  expect(await carriedAfter(before, after)).toBeUndefined();
});

test('no edit keeps a solution that the solver denies', async () => {
  const outcomes = new Set();
  for (const seed of seedsOf(150)) {
    const sample = sampleOf(seed);
    if (!sample.isConsistent) continue;
    const { solution } = await decideWith(solver, modelOf(sample), 'S0', {});

    const text = sample.text.replace(/(?<=[<>] )\d\b(?!\.)/, (digit) => `${(+digit + 2) % 4}`);
    // Another seed's model has the same names with other meanings.
    for (const model of [modelOf({ ...sample, text }), modelOf(sampleOf(seed + 1))]) {
      const carried = carryOver(model, solution.witness);
      outcomes.add(!!carried);
      if (carried) expect((await decideWith(solver, model, 'S0', {})).kind).toBe('consistent');
    }
  }
  expect(outcomes.size).toBe(2);
}, 600_000);
