import { expect, test } from 'vitest';
import { copyText } from '@core/edits/copy-paste';
import { compileText } from '../compile-text';
import { edited, linesAfter, member, PARTS, S, system } from './edit-text';

const RIG = [
  'component Camera cam; // the eye',
  'component Task t;',
  'component Board b;',
  'cam.out outputs to t.in;',
  't.cpu runs on b.cpu;',
  'quality power = cam.power;',
];
const group = (...instances) => ({ kind: 'group', ...S, instances, name: 'G' }) as const;

test('a paste renames what clashes and keeps the links among the copies', () => {
  const text = copyText(compileText(system(...RIG)), [member('cam'), member('t')]);
  const added = linesAfter(RIG, { kind: 'paste', ...S, text }).filter(
    (line) => !RIG.includes(line),
  );
  expect(added).toEqual([
    'component Camera cam2; // the eye',
    'component Task t2;',
    'cam2.out outputs to t2.in;',
  ]);
});

test('a paste leaves binders and fields that share a renamed name', () => {
  const text = 'property mips; requires Cpu c { mips = 1 }\nmips > 0; component Board;';
  expect(
    linesAfter(['property mips; component Board;'], { kind: 'paste', ...S, text }).join(' '),
  ).toMatch(/requires Cpu c \{ mips = 1 \}.*component Board Board2;.*mips2 > 0;/);
});

test('a group takes its inner links along and delegates those that cross', () => {
  expect(edited(system(...RIG), group('cam', 't')).slice(PARTS.length)).toBe(`
component G {
  requires Cpu cpu;
  component Camera cam; // the eye
  component Task t;

  cam.out outputs to t.in;
  t.cpu runs on cpu;
}
system S {
  component Board b;
  component G g;
  g.cpu runs on b.cpu;
  quality power = g.cam.power;
}
`);
});

test('an array is delegated as an array of ports', () => {
  const lines = [
    'component Camera cs[2];',
    'component Task ts[2];',
    'forall i in cs: cs[i].out outputs to ts[i].in;',
  ];
  const text = edited(system(...lines), group('cs'));
  expect(text).toContain('outputs Video out[2];');
  expect(text).toContain('cs[...].out outputs to out[...];');
  expect(text).toContain('forall i in g.cs: g.out[i] outputs to ts[i].in;');
});

test.each([
  [
    'an optional port',
    ['cam'],
    'cam configured as deep => cam.depth outputs to t.in;',
    'g.cam configured as deep => g.cam.depth outputs to t.in;',
  ],
  [
    'a need that may be served inside',
    ['t', 'a'],
    'any [t.cpu runs on a.cpu, t.cpu runs on b.cpu];',
    'any [g.t.cpu runs on g.a.cpu, g.t.cpu runs on b.cpu];',
  ],
])(
  '%s is reached by its path, as delegation would change the meaning',
  (_, instances, before, after) => {
    const lines = [
      'component Camera cam; component Task t; component Board a; component Board b;',
      before,
    ];
    expect(linesAfter(lines, group(...instances)).at(-1)).toBe(after);
  },
);

test('a namesake in another configuration stays out of the group', () => {
  const lines = [
    'configuration k { component Camera c; }',
    'configuration l { component Camera c; c.power < 2; }',
  ];
  const inK = { ...group('c'), configuration: 'k' };
  expect(linesAfter(lines, inK)).toContain(lines[1]);
  expect(linesAfter([...lines, 'c.power > 0;'], inK)).toMatch(/^refused: .*used outside them/);
});

test('paths from the levels above follow into the group', () => {
  const text = `${PARTS}component S { component Camera cam; }\nsystem Top { component S s; s.cam.power < 2; }`;
  expect(edited(text, group('cam'))).toContain('s.g.cam.power < 2;');
});
