import { expect, test } from 'vitest';
import { clausesAt } from '@core/edits/form';
import { settingsAt } from '@core/edits/settings';
import { compileText } from '../compile-text';
import { edited, linesAfter, member, S, system } from './edit-text';

const set = (name, part, text, owner = 'S') =>
  ({ kind: 'set', item: member(name, owner), part, text }) as const;

test.each([
  ['property x;', 'type', 'real', 'property x : real;'],
  ['property x : real = 1;', 'type', '', 'property x = 1;'],
  ['property x /* m */ : real;', 'value', '2 * 3', 'property x /* m */ : real = 2 * 3;'],
  ['property x == 1;', 'value', '', 'property x;'],
  ['property x;', 'keyword', 'quality', 'quality x;'],
  ['provides Cpu x;', 'keyword', 'requires', 'requires Cpu x;'],
  ['component Task x;', 'type', 'Board', 'component Board x;'],
  ['component Task x[2];', 'size', '3', 'component Task x[3];'],
  ['component Task x [ 2 ];', 'size', '', 'component Task x;'],
])('%s gets the %s "%s"', (before, part, text, after) => {
  expect(linesAfter([before], set('x', part, text))).toEqual([after]);
});

test('an unnamed instance keeps its name when its component changes', () => {
  expect(linesAfter(['component Task;'], set('Task', 'type', 'Board'))).toEqual([
    'component Board Task;',
  ]);
});

test('an ordering spells out the type that was inferred', () => {
  expect(edited('budget B { property x; x = 0.5; }', set('x', 'ordering', 'additive', 'B'))).toBe(
    'budget B { property x : real additive; x = 0.5; }',
  );
});

test('a type changes in every configuration, since they must agree', () => {
  const lines = ['configuration k { property x; }', 'configuration l { property x; }'];
  expect(linesAfter(lines, set('x', 'type', 'real'))).toEqual(
    lines.map((line) => line.replace('x;', 'x : real;')),
  );
});

test('paths follow an instance into an array and back', () => {
  const lines = [
    'component Task t;',
    'component Board b;',
    't.cpu runs on b.cpu;',
    't.cpu.mips = 2;',
    'quality load = sum(t.cpu.mips);',
  ];
  const many = lines.map((line, at) =>
    at ? line.replace('t.', 't[...].') : 'component Task t[3];',
  );
  expect(linesAfter(lines, set('t', 'size', '3'))).toEqual(many);
  expect(linesAfter(many, set('t', 'size', ''))).toEqual(lines);
});

test('each element of a new array makes its own choice', () => {
  const lines = [
    'component Task t;',
    'component Board bs[2];',
    'exists i in bs: t.cpu runs on bs[i].cpu;',
  ];
  const many = [
    'component Task t[3];',
    lines[1],
    'forall j in t: exists i in bs: t[j].cpu runs on bs[i].cpu;',
  ];
  expect(linesAfter(lines, set('t', 'size', '3'))).toEqual(many);
  expect(linesAfter(many, set('t', 'size', ''))).toEqual(lines);
});

test.each(['1; property y', '1 // one', '1 }'])('a value cannot escape its place: %s', (text) => {
  expect(linesAfter(['property x;'], set('x', 'value', text))).toMatch(/^refused/);
});

test('a system opens and closes', () => {
  expect(edited('closed system S {}', { kind: 'set-closed', ...S, isClosed: false })).toBe(
    'system S {}',
  );
  expect(edited('system S {}', { kind: 'set-closed', ...S, isClosed: true })).toBe(
    'closed system S {}',
  );
});

test('a form finds each value where it is written, and changes it there', () => {
  const lines = [
    'requires Cpu cpu { mips = 3 }',
    'outputs Video out;',
    'quality q = 1;',
    'configuration k { out.fps = 30; }',
  ];
  const compilation = compileText(system(...lines));
  const shared = settingsAt(compilation, S);
  const own = settingsAt(compilation, { ...S, configuration: 'k' });
  expect(shared.map(({ path, text, hint }) => `${path}: ${text || hint}`)).toEqual([
    'cpu.mips: 3',
    'out.fps: Set per configuration',
    'q: 1',
  ]);
  expect(own.map(({ text, hint }) => text || hint)).toEqual(['3 (shared)', '30', '1 (shared)']);
  expect(linesAfter(lines, shared[0].change('4'))[0]).toBe('requires Cpu cpu { mips = 4 }');
  expect(linesAfter(lines, shared[2].change('2'))[2]).toBe('quality q = 2;');
  expect(linesAfter(lines, own[1].change(''))[3]).toBe('configuration k { }');
});

test('a value of one configuration never contradicts the shared one', () => {
  const shared = ['quality q = 1;', 'configuration k { true; }', 'configuration l { true; }'];
  const apart = [
    'quality q;',
    'configuration k { true; q = 2; }',
    'configuration l { true; q = 1; }',
  ];
  const [inK] = settingsAt(compileText(system(...shared)), { ...S, configuration: 'k' });
  expect(linesAfter(shared, inK.change('2'))).toEqual(apart);
  const [forAll] = settingsAt(compileText(system(...apart)), S);
  expect(linesAfter(apart, forAll.change('1'))).toEqual(shared);
});

test('a constraint with an error is listed, and can be mended', () => {
  const lines = ['property x;', 'constraint low: y < 3;'];
  const [{ text, syntax }] = clausesAt(compileText(system(...lines)), S);
  expect(text).toBe('low: y < 3');
  expect(linesAfter(lines, { kind: 'rewrite', ...S, at: syntax.from, text: 'low: x < 3' })[1]).toBe(
    'constraint low: x < 3;',
  );
});
