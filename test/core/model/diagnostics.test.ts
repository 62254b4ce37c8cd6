import { describe, expect, test } from 'vitest';
import { compileText, diagnose, fixed } from '../compile-text';

const PARTS = `
budget Cpu { mips : integer additive; speed : integer }
channel Video { property fps }
channel Audio { }
component Task { requires Cpu cpu; inputs Video in; inputs Audio sound }
component Core { supports Cpu cpu; outputs Video out }
`;
const system = (body) => `${PARTS} system S { component Task t; component Core c; ${body} }`;

describe('each fault has one code and one place', () => {
  test.each([
    ['unknown-name', 'component Camera { outputs «Vidoe» out; }'],
    ['unknown-name', 'system S { component «Nothing» n; n.x = 1; }'],
    ['unknown-name', 'system S { property x : «int»; x = 1 }'],
    ['unknown-name', 'component C { configuration a { property x } configuration b { «x» = 1 } }'],
    ['unknown-name', system('t configured as «fast»')],
    ['unknown-name', system('«total»(t.cpu.mips) = 1')],
    ['unknown-name', 'component C { } system S { component C c[0]; forall i in c: c[i].«x» = 1 }'],
    ['unknown-name', 'typedef G enumeration {a, b} ordered by a < «c»'],
    ['duplicate-name', 'component A { } system S { component A a; component Lost «a» }'],
    ['duplicate-name', 'system S { property a; component «a»; }'],
    ['duplicate-name', 'component A { } const «A» = 1'],
    ['duplicate-name', 'component A { property x; configuration k { property «x» } }'],
    ['duplicate-name', 'component A { configuration k { } configuration «k» { } }'],
    ['duplicate-name', 'channel A { property x; «x» : real }'],
    [
      'member-mismatch',
      'component A { configuration k { property x } configuration l { quality «x» } }',
    ],
    [
      'member-mismatch',
      'component A { configuration k { property x : real } configuration l { property «x» } }',
    ],
    [
      'member-mismatch',
      'component B {} component A { configuration k { component B b[1] } configuration l { component B «b»[2] } }',
    ],
    [
      'ambiguous-member',
      'component B { property x } component C { property x } component A { configuration k { component B u } configuration l { component C u } u.«x» = 1 }',
    ],
    ['containment-cycle', 'component A { «component A a;» }'],
    ['definition-cycle', 'const «a» = b; const b = a'],
    ['definition-cycle', 'typedef «A» B; typedef B A;'],
    ['order-cycle', 'typedef G enumeration {a, b} «ordered by a < b, b < a»'],
    ['port-kind', `${PARTS} component X { inputs «Cpu» p }`],
    ['port-kind', system('«t.in runs on c.out»')],
    ['link-type', system('«c.out outputs to t.sound»')],
    ['link-direction', system('«c.cpu runs on t.cpu»')],
    ['link-direction', system('supports Cpu own; «t.cpu runs on own»')],
    ['link-direction', system('«linked(c.cpu, t.cpu)»')],
    ['link-position', system('!(«t.cpu runs on c.cpu»)')],
    ['link-position', system('«t.cpu runs on c.cpu» => true')],
    ['link-position', system('(any [«t.cpu runs on c.cpu»]) = true')],
    ['type-mismatch', 'system S { property x; «x + 1» }'],
    ['type-mismatch', 'system S { property x : real; «x» div 2 = 1 }'],
    ['type-mismatch', 'system S { property x = "a"; «x < "b"» }'],
    ['type-mismatch', 'system S { property x : enumeration {a, b}; «x < b» }'],
    [
      'type-mismatch',
      'typedef T enumeration {c}; system S { property x : enumeration {a, b}; x = «c» }',
    ],
    ['type-mismatch', system('used(«c.cpu.speed») = 1')],
    ['type-mismatch', system('«t.cpu» = 1')],
    ['type-mismatch', system('component Task ts[2]; «ts».cpu.mips = 1')],
    ['needs-real', 'system S { property x : 0..9; x in [1, «1 / 2»] }'],
    ['needs-real', 'system S { property x : integer = «0.5» }'],
    ['index-range', system('component Task ts[2]; ts[«2»].cpu.mips = 1')],
    ['index-range', system('component Task ts[2]; forall i in ts: ts[«i - 1»].cpu.mips = 1')],
    ['index-range', system('component Task ts[«-1»]')],
    ['not-constant', system('component Task ts[2]; ts[«t.cpu.mips»].cpu.mips = 1')],
    ['not-constant', 'const a = «1 / 0»'],
    [
      'size-mismatch',
      system('component Task ts[2]; component Core cs[3]; ts[...].cpu runs on «cs»[...].cpu'),
    ],
    ['misplaced', 'channel V { f : integer «additive» }'],
    ['misplaced', 'component A { configuration k { configuration «l» { } } }'],
    ['unsupported', 'system S { property x = «{ a: 1 }» }'],
    ['import-missing', 'import «"gone.qrml"»; system S { component Lost l }'],
    ['limit', 'component A { } system S { component A a[«1000001»] }'],
    ['limit', 'const a = «1e1001»'],
    [
      'limit',
      'component A { property x } system S { component A a[100000]; «forall i in a: forall j in a: a[i].x < a[j].x» }',
    ],
    ['syntax', 'component A { property x = «;» property y } system S { component A a; a.y = a.x }'],
    ['syntax', 'system S { property x = «“a”» }'],
    ['syntax', 'system S { property x : real = 0«,»5 }'],
    ['syntax', '«Component» A { }'],
    ['syntax', 'system S { «Property» x }'],
    ['syntax', 'component A «{» property x\nsystem S { component A a }'],
    ['syntax', 'system S { property «any» }'],
    ['syntax', 'system S { property x; «1 < x < 3» }'],
    ['syntax', 'system S { } «}»'],
  ])('%s: %s', (code, marked) => expect(diagnose(marked)).toEqual([code]));
});

test.each([
  'system S { property in; property to; property on; property sum; property all\n in = to + on * sum - all }',
  'channel V { property fps } system S { inputs V in; property a; quality q = a\n in.fps = 3 }',
  'system S { property a : boolean; property b : boolean; a\n and b\n or not a }',
  'system S { property a; a = 1\n + 2\n - 3 }',
  'system\u00a0S {\u2003property größe; property 速度 = größe }',
  'system S { property component; property quality; component = 1; quality = component }',
  'component C { property x } system S { component C c[3]; forall i in c: i > 0 => c[i - 1].x < c[i].x }',
  'component C { property x } system S { component C c[0]; c[...].x = 1; sum(c[...].x) = 0 }',
  'typedef W real additive; component C { requires W w; inputs W i; w = used(w) }',
  'const top = good; typedef G enumeration {ok, good} ordered by ok < good; system S { property g : G; g < top; ok < top }',
  'component A { configuration k { property x : real } configuration l { property x = 0.5 } }',
  system('linked(t.cpu, c.cpu) => t.cpu runs on c.cpu'),
])('legal: %s', (text) => expect(diagnose(text)).toEqual([]));

test.each([
  ['system S { property rate; rat = 1 }', 'system S { property rate; rate = 1 }'],
  ['system S { property x : float }', 'system S { property x : real }'],
  [
    'component A { property x : integer } system S { component A a; a.x = 0.5 }',
    'component A { property x : real } system S { component A a; a.x = 0.5 }',
  ],
  ['system S { property on = true }', 'system S { property on : boolean = true }'],
  ['system S { property x = “a” }', 'system S { property x = "a" }'],
  [system('c.cpu runs on t.cpu'), system('t.cpu runs on c.cpu')],
])('the fix of %s', (text, meant) => expect(fixed(text)).toBe(meant));

test('a cycle is named', () => {
  const { diagnostics } = compileText(
    'component A { component B b } component B { component A a }',
  );
  expect(diagnostics[0].message).toContain('B → A → B');
});

test('untyped values become reals and strings, to a fixpoint', () => {
  const { model } = compileText(`channel V { property f; property name }
    system S { property a; property b; property c; property n; property s; outputs V v { f = a; name in ["x"] }
      a = b + 1; b = max(c, 2); 1000 / n = c; s = v.name; n > 0.5; property whole = n div 2 }`);
  const sorts = [...model.components.get('S').members.values()].map((member) => member.type?.sort);
  expect(sorts).toEqual(['real', 'real', 'real', 'integer', 'string', undefined, 'integer']);
  expect([...model.portTypes.get('V').fields.values()].map(({ sort }) => sort)).toEqual([
    'real',
    'string',
  ]);
});

test('imports are relative to their file, read once, and may form a cycle', () => {
  const { diagnostics, files } = compileText({
    'main.qrml': 'import "lib/a.qrml"; import ".\\\\lib\\\\a.qrml"; system S { component B b }',
    'lib/a.qrml': 'import "b.qrml"; import "../main.qrml";',
    'lib/b.qrml': 'component B { }',
  });
  expect(diagnostics).toEqual([]);
  expect([...files.keys()]).toEqual(['main.qrml', 'lib/a.qrml', 'lib/b.qrml']);
});

test.each([
  ['brackets', `system S { ${'('.repeat(5000)}true${')'.repeat(5000)} }`],
  ['negations', `system S { ${'!'.repeat(5000)}true }`],
  [
    'constants',
    Array.from({ length: 5000 }, (_, at) => `const c${at} = c${at + 1};`).join('') +
      'const c5000 = 1',
  ],
  [
    'components',
    Array.from({ length: 5000 }, (_, at) => `component C${at} { component C${at + 1} c }`).join(
      '',
    ) + 'component C5000 { }',
  ],
])('deeply nested %s meet a limit', (_, text) => {
  expect(new Set(compileText(text).diagnostics.map(({ code }) => code))).toEqual(
    new Set(['limit']),
  );
});

test('a sum of many terms is no nesting', () => {
  expect(diagnose(`system S { property x; ${Array(20_000).fill('x').join(' + ')} = 0 }`)).toEqual(
    [],
  );
});

test.each(['all [any [%]]', 'all [any [%], x > 0]', 'all [all [all [%]], true]'])(
  'a long %s is no index into an array',
  (shape) => {
    const predicate = shape.replace('%', Array(100).fill('x = 1').join(', '));
    expect(diagnose(`system S { property x; ${predicate} }`)).toEqual([]);
  },
);
