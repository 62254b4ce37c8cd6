import { expect, test } from 'vitest';
import { hintsIn } from '@core/service/hints';
import { parse } from '@core/syntax/parse';
import { applyEdits } from '@core/text/apply-edits';

const shown = (values) =>
  Object.entries(values).map(([name, text]) => [name, { text, exact: text }]);

function instance(path, configuration, values, { loads = {}, children = [] } = {}) {
  const state = {
    component: 'C',
    configuration,
    values: shown(values),
    loads: shown(loads),
    openNeeds: [],
  };
  return { path, state, children };
}

function withHints(text, instances, range = { from: 0, to: text.length }) {
  const hints = hintsIn(
    parse(text),
    range,
    () => instances,
    (name) => name !== 'Plain',
  );
  return applyEdits(
    text,
    hints.map(({ position: from, text }) => ({ from, to: from, insert: `‹${text}›` })),
  );
}

test('values stand after their declarations, unless they are written there', () => {
  const solved = instance(
    '',
    'default',
    { p: '3', pp: '4', 'cpu.mips': '900', 'cpu.ms': '2' },
    { loads: { 'cpu.mips': '720' } },
  );
  expect(
    withHints('system C { quality p = pp - 1; quality pp = 4; supports B cpu; }', [solved]),
  ).toBe(
    'system C { quality p = pp - 1;‹3› quality pp = 4; supports B cpu;‹mips 720 of 900 · ms 2› }',
  );
});

test('a hint stands after the semicolon that follows a port with braces', () => {
  const solved = instance('', 'default', { 'cpu.ms': '2' });
  expect(withHints('system C { requires B cpu { ms = 1 + 1 }; }', [solved])).toContain('};‹ms 2›');
});

test('only elected configurations get values, and instances that differ are all listed', () => {
  const text =
    'component C { quality p; configuration a { quality q; } configuration b { quality q; } configuration c { quality q; } }';
  const solved = [instance('x', 'a', { p: '1', q: '5' }), instance('y', 'c', { p: '2', q: '6' })];
  expect(withHints(text, solved)).toBe(
    'component C { quality p;‹1 | 2› configuration a‹✓ elected› { quality q;‹5› } configuration b { quality q; } configuration c‹✓ elected› { quality q;‹6› } }',
  );
});

test('an instance shows its configuration, if its component declares any', () => {
  const child = (step, configuration) => [step, { configuration }];
  const children = [child('cams[0]', 'eco'), child('cams[1]', 'eco'), child('cam', 'default')];
  const text = 'system C { component Camera cams[2]; component Plain cam; }';
  const solved = [instance('', 'default', {}, { children })];
  expect(withHints(text, solved)).toBe(text.replace('[2];', '[2];‹eco›'));
  expect(withHints(text, solved, { from: 0, to: 5 })).toBe(text);
});
