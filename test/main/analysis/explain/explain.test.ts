import { afterAll, expect, onTestFinished, test } from 'vitest';
import { entriesOf } from '@core/contract/conflict';
import { conflictCaption } from '@core/contract/conflict-captions';
import { applyEdits } from '@core/text/apply-edits';
import { generateModel } from '../../../../src-main/analysis/generate/generate-model';
import { openSolver } from '../../../../src-main/smt/open-solver';
import { mapping, mappingNumbers, pipeline, wide } from '../../../bench/families';
import { mockCommand } from '../../smt/queries';
import { explained } from './explained';
import { plantedFault, tightBudget } from './large-models';

const z3 = openSolver({ solver: 'z3' });
afterAll(() => z3.close());

const titles = ({ repairs }) => repairs.map(({ title }) => title);
const texts = ({ conflict }) => entriesOf(conflict).map(({ text }) => text);

const PARTS = `budget Compute { property mips : integer additive; }
  component Detector { requires Compute cpu { mips = 600 }; }
  component Tracker { requires Compute cpu { mips = 360 }; quality latency = 5; }
  component Board { supports Compute cpu { mips = 900 }; }`;
const BUDGET = `${PARTS} closed system S {
  component Detector detect; component Tracker track; component Board board;
  detect.cpu runs on board.cpu; track.cpu runs on board.cpu;
}`;

test.each([
  { solver: 'z3' },
  { solver: 'z3-wasm' },
  { solver: 'cvc5' },
  { solver: 'cvc4' },
  { command: mockCommand('no-assumptions') },
])('an overdrawn budget, on %j', async (choice) => {
  const solver = openSolver(choice);
  onTestFinished(() => solver.close());
  const found = await explained(solver, BUDGET);
  expect(found.conflict.findings).toEqual([
    'detect and track need 960 mips; board offers at most 900.',
  ]);
  expect(found.conflict.groups.map(({ title }) => title)).toEqual([
    'S',
    'detect',
    'track',
    'board',
  ]);
  expect(texts(found)).toHaveLength(5);
  expect(titles(found)).toEqual(['Raise 900 to 960', 'Lower 600 to 540', 'Lower 360 to 300']);
});

test('a need that nothing serves is named, and linked', async () => {
  const text = BUDGET.replace('track.cpu runs on board.cpu;', '').replace('900', '1000');
  const found = await explained(z3, text);
  expect(found.conflict.findings[0]).toContain('Nothing is linked to track.cpu');
  expect(entriesOf(found.conflict)).toMatchObject([{ kind: 'closed', paths: ['track.cpu'] }]);
  expect(titles(found)[0]).toBe('Link track.cpu to board.cpu');
});

test('a pin is a statement, and may be taken away', async () => {
  const text = `component Cam { quality fps; configuration eco { fps = 15 } configuration full { fps = 60 } }
    system S { component Cam cam; constraint fluent: cam.fps >= 30; }`;
  const found = await explained(z3, text, { pins: [{ path: 'cam', value: 'eco' }] });
  expect(found.conflict.groups.map(({ title }) => title)).toEqual(['S', 'cam as eco']);
  expect(found.conflict.findings[0]).toBe(
    'cam.fps would be 15, but fluent needs it to be at least 30.',
  );
  expect(titles(found)).toEqual(['Unpin cam', 'Lower 30 to 15', 'Raise 15 to 30', 'Drop fluent']);
});

test.each([
  ['const cap = 4; system S { quality x = 7; x <= cap; }', 'const cap = 7;'],
  ['system S { quality x : real = 2.5; x < 1; }', 'x < 2.501;'],
  ['system S { quality x = 9007199254740993; x <= 5; }', 'x <= 9007199254740993;'],
  ['component C { quality q = 2; } system S { component C c[2]; sum(c[...].q) >= 6; }', 'c[3]'],
])('the nearest repair of %s', async (text, wanted) => {
  const { repairs } = await explained(z3, text);
  expect(applyEdits(text, repairs[0].edits)).toContain(wanted);
});

test('one of two conflicts is shown, and nothing is offered that leaves the other', async () => {
  const found = await explained(
    z3,
    'system S { property x; x > 1; x < 0; property y; y > 1; y < 0; }',
  );
  expect(texts(found)).toEqual(['x > 1', 'x < 0']);
  expect(found).toMatchObject({ repairs: [], isComplete: true });
});

test('a conflict that is cut short says so', async () => {
  const found = await explained(z3, BUDGET, { milliseconds: 1e-9 });
  expect(conflictCaption(found.conflict)).toContain('may not be minimal');
  expect(texts(found)).toContain('latency = 5');
  expect(found).toMatchObject({ repairs: [], isComplete: false });
});

test('a total over hundreds of statements gets its numbers and a repair', async () => {
  const found = await explained(z3, tightBudget({ parts: 32, modes: 8, demand: 9999 }));
  const best = Number(
    /at most (\d+), but it must be at least 9999/.exec(found.conflict.findings[0])[1],
  );
  expect(titles(found)).toEqual([`Lower 9999 to ${best}`]);
  const tight = await explained(z3, tightBudget({ parts: 32, modes: 8, demand: best + 1 }));
  expect(titles(tight)).toEqual([`Lower ${best + 1} to ${best}`]);
});

test('a fault deep in a generated model is found alone', async () => {
  const { text, root } = plantedFault('leaf', { components: 12, configs: 2, depth: 4 });
  expect(texts(await explained(z3, text, { root }))).toEqual(['planted = 10', 'planted <= 7']);
});

test('tasks that need more than all processors offer get their totals, and a repair', async () => {
  const { loads, capacities } = mappingNumbers(2, false, 24, 5);
  const need = loads.reduce((sum, load) => sum + load);
  const found = await explained(z3, mapping({ loads, capacities }));
  expect(found.conflict.findings).toEqual([
    `The 24 tasks need ${need} mips; the 5 processors offer at most ${need - 1} together.`,
  ]);
  expect(found.conflict.isMinimal).toBe(true);
  expect(texts(found)).toHaveLength(24 + 5 + 3);
  expect(titles(found)[0]).toBe(`Raise ${capacities[0]} to ${capacities[0] + 1}`);
});

test('a budget that hundreds of parts overdraw is totalled, and not narrowed down', async () => {
  const found = await explained(z3, wide(110, false));
  const [, need, offer] = /need at least (\d+) mips; board offers at most (\d+)/.exec(
    found.conflict.findings[0],
  );
  expect(need - offer).toBe(1);
  expect(found.conflict.isMinimal).toBe(false);
  expect(titles(found)).toEqual([`Raise ${offer} to ${need}`]);
});

test('one greedy part among hundreds is found alone', async () => {
  const text = wide(110, true).replace('component P7 {', '$& cpu.mips >= 99999;');
  const found = await explained(z3, text.replace(/(P7 {[^]*?)cpu.mips = \d+;/, '$1'));
  expect(found.conflict.isMinimal).toBe(true);
  expect(texts(found)).toHaveLength(3);
});

test('a component whose configurations all fail is named', async () => {
  const shape = { components: 16, configs: 16, depth: 8, properties: 2, seed: 1 };
  const { conflict } = await explained(z3, generateModel(shape), { milliseconds: 60_000 });
  expect(conflict.isMinimal).toBe(true);
  expect(conflict.findings[0]).toMatch(/^Whichever of its 16 configurations C\d+ elects/);
});

test('a number that sets the offer of every processor is raised by its share', async () => {
  const text = mapping({ loads: Array(12).fill(10), capacities: [0, 0, 0] })
    .replace(/processors\[\d\]\.speed = 0;/g, '')
    .replace('parameter speed;', 'parameter speed = 33;');
  expect(titles(await explained(z3, text))[0]).toBe('Raise 33 to 40');
});

test('a bound at the end of a long pipeline gets its number, its repair and a minimal conflict', async () => {
  const found = await explained(z3, pipeline(25, false));
  expect(found.conflict).toMatchObject({
    isMinimal: true,
    findings: ['stages[24].out.latency would be at least 50, but it must be at most 49.'],
  });
  expect(titles(found)[0]).toBe('Raise 49 to 50');
});
