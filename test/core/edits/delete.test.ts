import { expect, test } from 'vitest';
import { planEdit } from '@core/edits/plan-edit';
import { compileText } from '../compile-text';
import { edited, link, linesAfter, member, PARTS, S, system } from './edit-text';

const remove = (...items) => ({ kind: 'delete', items }) as const;
const BLOCKS = [
  'component Task t;',
  'component Board b;',
  'component Board cs[2];',
  'component Board a;',
];

test.each([
  ['t.cpu runs on a.cpu;', []],
  ['t.cpu runs on a.cpu; // why', ['// why']],
  ['a.cpu.mips > 3;', []],
  ['maximize a.cpu.mips;', []],
  ['2 * a.cpu.mips + b.cpu.mips < 9;', ['b.cpu.mips < 9;']],
  ['quality q = b.cpu.mips - a.cpu.mips + 1;', ['quality q = b.cpu.mips + 1;']],
  ['max(b.cpu.mips, a.cpu.mips) < 9;', ['max(b.cpu.mips) < 9;']],
  ['a.cpu.mips - b.cpu.mips < 9;', ['a.cpu.mips - b.cpu.mips < 9;']],
  ['a.cpu.mips = 2 * b.cpu.mips;', []],
  ['any [t.cpu runs on a.cpu, t.cpu runs on b.cpu];', ['t.cpu runs on b.cpu;']],
  [
    'any [t.cpu runs on b.cpu, t.cpu runs on a.cpu, t.cpu runs on cs[0].cpu];',
    ['any [t.cpu runs on b.cpu, t.cpu runs on cs[0].cpu];'],
  ],
  ['any [t.cpu runs on b.cpu, /* or */ t.cpu runs on a.cpu];', ['t.cpu runs on b.cpu /* or */;']],
  ['t.cpu runs on a.cpu && t.cpu.mips > 1;', ['t.cpu.mips > 1;']],
  [
    'any [t.cpu runs on b.cpu, all [t.cpu runs on a.cpu, t.cpu.mips > 1]];',
    ['t.cpu runs on b.cpu;'],
  ],
  ['t.cpu.mips > 1 => t.cpu runs on a.cpu;', []],
  ['t.cpu runs on b.cpu;', ['t.cpu runs on b.cpu;']],
])('deleting a takes what hangs on it from %s', (statement, left) => {
  expect(linesAfter([...BLOCKS, statement], remove(member('a')))).toEqual([
    ...BLOCKS.slice(0, 3),
    ...left,
  ]);
});

test('a constraint that relates it to others stays, and the plan says so', () => {
  const text = system(...BLOCKS, 'a.cpu.mips < b.cpu.mips;');
  expect(edited(text, remove(member('a')))).toContain('a.cpu.mips < b.cpu.mips;');
  expect(planEdit(compileText(text), remove(member('a'))).newErrors).toHaveLength(1);
});

test('deleting a port takes the links to it from every level, and spares namesakes', () => {
  const text = system(...BLOCKS, 'forall i in cs: t.cpu runs on cs[i].cpu;', 'b.cpu.mips = 4;');
  expect(edited(text, remove(member('cpu', 'Task')))).toBe(
    system(...BLOCKS, 'b.cpu.mips = 4;').replace(' requires Cpu cpu;', ''),
  );
});

test('deleting a configuration takes what needed it', () => {
  const lines = [
    'component Camera c;',
    'component Task t;',
    'c configured as deep => c.depth outputs to t.in;',
    'c configured as deep;',
  ];
  const configuration = { kind: 'configuration', component: 'Camera', name: 'deep' };
  expect(linesAfter(lines, remove(configuration))).toEqual(lines.slice(0, 2));
});

test('a member leaves only the configuration that it is deleted from', () => {
  const lines = [
    'configuration k { property x; x > 1; }',
    'configuration l { property x; x > 2; }',
  ];
  expect(linesAfter(lines, remove(member('x', 'S', 'k')))).toEqual([
    'configuration k { }',
    lines[1],
  ]);
});

test('one option of a choice can go', () => {
  const lines = [...BLOCKS, 't.cpu runs on a.cpu or t.cpu runs on b.cpu;'];
  expect(linesAfter(lines, remove(link(0, 0))).at(-1)).toBe('t.cpu runs on b.cpu;');
});

test('neighbours do not run together', () => {
  const text = 'system S {\n  property a = 1\n  property b; -a < 0\n}';
  expect(edited(text, remove(member('b')))).toBe('system S {\n  property a = 1;\n  -a < 0\n}');
});

test('a declaration that is in use stays', () => {
  const board = { kind: 'declaration', name: 'Board' };
  expect(edited(system(...BLOCKS), remove(board))).toMatch(/^refused: 'S' still uses 'Board'/);
  expect(edited(PARTS, remove(board))).toBe(PARTS.replace(/component Board.*\n/, ''));
});

test('deleting what was added gives the text back', () => {
  const text = system(...BLOCKS.slice(0, 3));
  const steps = [
    { kind: 'add-instance', ...S, type: 'Board', name: 'a' },
    { kind: 'connect', ...S, from: 't.cpu', to: 'a.cpu' },
    remove(member('a')),
  ] as const;
  expect(edited(text, steps)).toBe(text);
});
