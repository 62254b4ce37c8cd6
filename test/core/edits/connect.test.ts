import { expect, test } from 'vitest';
import { connectionFault } from '@core/edits/link-ends';
import { linkOptions } from '@core/edits/link-options';
import { compileText } from '../compile-text';
import { link, linesAfter, S, system } from './edit-text';

const BLOCKS = [
  'requires Cpu own;',
  'component Camera cam; component Task t; component Board a; component Board b;',
  'component Camera cams[2]; component Task ts[2]; component Board bs[3];',
];
const wire = (from: string, to: string, more = {}) =>
  ({ kind: 'connect', ...S, from, to, ...more }) as const;
const choice = { isChoice: true };
const after = (links: string[], steps) =>
  linesAfter([...BLOCKS, ...links], steps).slice(BLOCKS.length);

test.each([
  [wire('cam.out', 't.in'), 'cam.out outputs to t.in;'],
  [wire('t.in', 'cam.out'), 'cam.out outputs to t.in;'],
  [wire('a.cpu', 't.cpu'), 't.cpu runs on a.cpu;'],
  [wire('own', 't.cpu'), 't.cpu runs on own;'],
  [wire('ts.cpu', 'bs[2].cpu'), 'ts[...].cpu runs on bs[2].cpu;'],
  [wire('cams[...].out', 'ts.in'), 'cams[...].out outputs to ts[...].in;'],
  [wire('t.cpu', 'a.cpu', choice), 'any [t.cpu runs on a.cpu];'],
  [
    wire('ts.cpu', 'bs.cpu', choice),
    'forall i in ts: exists j in bs: ts[i].cpu runs on bs[j].cpu;',
  ],
  [
    wire('cam.depth', 't.in', { isGuarded: true }),
    'cam configured as deep => cam.depth outputs to t.in;',
  ],
  [
    wire('cams.depth', 'ts.in', { isGuarded: true }),
    'forall i in ts: cams[i] configured as deep => cams[i].depth outputs to ts[i].in;',
  ],
])('%j', (gesture, written) => {
  expect(after([], gesture)).toEqual([written]);
});

test.each([
  ['t.cpu', 't.cpu runs on a.cpu;', 'any [t.cpu runs on a.cpu, t.cpu runs on b.cpu];'],
  ['t.cpu', 'any [t.cpu runs on a.cpu,];', 'any [t.cpu runs on a.cpu, t.cpu runs on b.cpu,];'],
  [
    't.cpu',
    't.cpu runs on a.cpu || t.cpu runs on own;',
    't.cpu runs on a.cpu || t.cpu runs on own || t.cpu runs on b.cpu;',
  ],
  [
    'ts.cpu',
    'ts[...].cpu runs on a.cpu;',
    'forall i in ts: any [ts[i].cpu runs on a.cpu, ts[i].cpu runs on b.cpu];',
  ],
  [
    'ts.cpu',
    'forall k in ts: exists j in bs: ts[k].cpu runs on bs[j].cpu;',
    'forall k in ts: any [exists j in bs: ts[k].cpu runs on bs[j].cpu, ts[k].cpu runs on b.cpu];',
  ],
])('a choice for %s widens %s', (consumer, before, widened) => {
  expect(after([before], wire(consumer, 'b.cpu', choice))).toEqual([widened]);
});

test.each([
  ['cam.out', 't.cpu', /budget port, but .* channel port/],
  ['a.cpu', 'b.cpu', /both supply Cpu here; one end must need it/],
  ['t.in', 'ts.in', /both receive Video/],
  ['t.cpu', 'a.cpu', /linked already/],
  ['t.cpu', 'a.gone', /no port 'a.gone'/],
])('%s does not fit %s', (from, to, reason) => {
  const compilation = compileText(system(...BLOCKS, 't.cpu runs on a.cpu;'));
  expect(connectionFault(compilation, S, from, to)).toMatch(reason);
});

test('a second provider is a choice, a replacement or an addition', () => {
  const links = ['t.cpu runs on a.cpu;'];
  const options = linkOptions(compileText(system(...BLOCKS, ...links)), wire('t.cpu', 'b.cpu'));
  expect(options.map(({ gestures }) => after(links, gestures))).toEqual([
    ['any [t.cpu runs on a.cpu, t.cpu runs on b.cpu];'],
    ['t.cpu runs on b.cpu;'],
    ['t.cpu runs on a.cpu;', 't.cpu runs on b.cpu;'],
  ]);
});

test('a link to one element widens to a choice among the whole array, and then is there already', () => {
  const links = ['t.cpu runs on bs[0].cpu;'];
  const options = linkOptions(compileText(system(...BLOCKS, ...links)), wire('t.cpu', 'bs.cpu'));
  const widened = 'exists i in bs: t.cpu runs on bs[i].cpu;';
  expect(options.map(({ gestures }) => after(links, gestures))).toEqual([[widened]]);
  expect(connectionFault(compileText(system(...BLOCKS, widened)), S, 't.cpu', 'bs.cpu')).toMatch(
    /linked already/,
  );
});

test('an element of a linked array cannot be rewired at the cost of the others', () => {
  const compilation = compileText(system(...BLOCKS, 'ts[...].cpu runs on a.cpu;'));
  const titles = linkOptions(compilation, wire('ts[0].cpu', 'b.cpu')).map(({ title }) => title);
  expect(titles).toEqual(['Link to b.cpu as well']);
});

test('reconnecting changes one end and keeps a binder', () => {
  const move = (end, to) => ({ kind: 'reconnect', link: link(0), end, to }) as const;
  expect(after(['t.cpu /* a */ runs on a.cpu;'], move('provider', 'b.cpu'))).toEqual([
    't.cpu /* a */ runs on b.cpu;',
  ]);
  expect(
    after(
      ['component Task us[2];', 'forall i in ts: ts[i].cpu runs on a.cpu;'],
      move('consumer', 'us.cpu'),
    ),
  ).toContain('forall i in ts: us[i].cpu runs on a.cpu;');
  expect(linesAfter([...BLOCKS, 't.cpu runs on a.cpu;'], move('provider', 'cam.out'))).toMatch(
    /^refused/,
  );
});
