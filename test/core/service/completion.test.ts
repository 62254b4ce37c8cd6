import { expect, test } from 'vitest';
import { complete } from '@core/service/completion';
import { typingContext } from '@core/service/typing-context';
import { compileText } from '../compile-text';
import { SAMPLE } from './sample-model';

const { definitions } = compileText(SAMPLE);

function labels(before, site) {
  const context = typingContext(before, site);
  return context && complete(definitions, context).map(({ label }) => label);
}

test.each([
  ['system Rig1 { trackers1[0].cpu1 runs on ', ['board1.cpu2']],
  ['system Rig1 { trackers1[...].cpu1 runs on board1.', ['cpu2']],
  ['system Rig1 { cams1[lanes1 - 1].out1 outputs to t', ['trackers1[0].in1']],
  ['system Rig1 { cams1[0].out1.', ['fps1', 'grade1']],
  ['system Rig1 { cams1[0].out1 ', ['outputs to']],
  ['system Rig1 { trackers1[0].cpu1 r', ['runs on']],
  ['system Rig1 { board1 ', ['configured as']],
  ['system Rig1 { board1 configured as ', ['small1', 'large1']],
  ['system Rig1 { forall i in ', ['cams1', 'trackers1', 'board1']],
  ['system Rig1 { board1.chip1.', []],
  ['component Board1 { configuration large1 { chip1.', ['speed2']],
  ['component Board1 { inputs ', ['Video1', 'Grade1']],
  ['component Board1 { provides C', ['Watts1', 'Compute1', 'Grade1']],
  ['component Board1 { component ', ['Camera1', 'Tracker1', 'Slow1', 'Fast1']],
  ['component Board1 { component Slow1 ', []],
  ['component Board1 { quality q', []],
  [
    'component Board1 { quality q : ',
    ['integer', 'real', 'boolean', 'string', 'Grade1', 'enumeration'],
  ],
  ['budget Compute1 { size : integer ', ['additive', 'ordered by']],
  ['channel Video1 { property size : integer ', ['ordered by']],
  ['closed ', ['system']],
  ['component Tracker1 {\n  quality q = cost1\n  in1.', ['fps1', 'grade1']],
  ['component Tracker1 { /* } */ "}" = 1; // {\n in1.', ['fps1', 'grade1']],
])('after %s', (before, expected) => expect(labels(before)).toEqual(expected));

test.each([
  'system Rig1 { // cams1.',
  'system Rig1 { /* a\n b',
  'import "pa',
  'system Rig1 { spare1 = 1e',
  'typedef T enumeration {a, ',
])('nothing is offered after %s', (before) => expect(labels(before)).toBeUndefined());

test("a port's block offers its fields first, then the members", () => {
  expect(labels('component Tracker1 { requires Compute1 cpu1 { ').slice(0, 4)).toEqual([
    'mips1',
    'latency1',
    'in1',
    'cost1',
  ]);
});

test('a value of an enumeration is offered its own literals', () => {
  for (const before of ['in1.grade1 = ', 'in1.grade1 in [good1, ']) {
    const offered = labels(before, { component: 'Tracker1' });
    expect(offered.slice(0, 3)).toEqual(['basic1', 'good1', 'best1']);
    expect(offered).not.toContain('night1');
  }
  expect(labels('property mode1 = ', { component: 'Camera1' })[0]).toBe('day1');
});

test('a binder is offered only inside its body', () => {
  expect(labels('system Rig1 { (forall n in cams1: cams1[')).toContain('n');
  expect(labels('system Rig1 { (forall n in cams1: true) && ')).not.toContain('n');
});

test('a new line without a semicolon starts a statement', () => {
  expect(labels('system Rig1 {\n spare1 = 1\n co')).toContain('component');
  expect(labels('system Rig1 {\n spare1 = 1 +\n co')).not.toContain('component');
});

test('wherever the text is cut, completion answers, and offers the name that follows a dot', () => {
  for (const text of Object.values(SAMPLE)) {
    for (let cut = 0; cut <= text.length; cut++) {
      const offered = labels(text.slice(0, cut));
      const next = /[a-z\]\d]\.$/.test(text.slice(0, cut)) && /^[a-z]\w+/.exec(text.slice(cut));
      if (next && next[0] !== 'qrml') expect(offered, text.slice(0, cut)).toContain(next[0]);
    }
  }
});
