import { describe, expect, test } from 'vitest';
import { applyEdits } from '@core/text/apply-edits';
import { writtenObjectives } from '@core/trade-offs/objectives';
import { undeterminedUnder } from '@core/warnings/rests-on';
import { warningsOf } from '@core/warnings/warnings';
import { compileText } from '../compile-text';

function warningsIn(source, previous?) {
  const compilation = compileText(source, previous);
  expect(compilation.diagnostics.map(({ message }) => message)).toEqual([]);
  return warningsOf(compilation);
}

/** Expects one warning of the code, at the stretch marked «so», and that its fix ends it. */
function warn(code, marked) {
  const text = marked.replace(/[«»]/g, '');
  const found = warningsIn(text).filter((one) => one.code === code);
  expect(found.map(({ from, to }) => [from, to])).toEqual([
    [marked.indexOf('«'), marked.indexOf('»') - 1],
  ]);
  const fixed = applyEdits(text, found[0].fix.changes);
  expect(warningsIn(fixed).filter((one) => one.code === code)).toEqual([]);
  return { message: found[0].message, fixed };
}

function silent(text) {
  expect(warningsIn(text).map(({ message }) => message)).toEqual([]);
}

const CPU = 'budget Cpu { property mips : integer additive; }\n';
const VIDEO = 'channel Video { property fps; }\n';

describe('undetermined', () => {
  test('a mass that a total merely reads', () => {
    const { message, fixed } = warn(
      'undetermined',
      `component Battery { quality «mass» : real; }
       component Motor { parameter load : real; }
       system S { component Battery b; component Motor m; m.load = 2 * b.mass; quality all_up = b.mass + 1; }`,
    );
    expect(message).toContain("Nothing defines 'mass' of Battery");
    expect(fixed).toContain('mass = 0;');
  });

  test('a configuration that forgets what the others define', () => {
    const { message, fixed } = warn(
      'undetermined',
      'component B { quality mass; configuration small { mass = 1; } configuration «big» { } }',
    );
    expect(message).toContain('of B as big');
    expect(fixed).toMatch(/big \{\s+mass = 0;/);
  });

  test('an instance that its holder forgets', () => {
    const { fixed } = warn(
      'undetermined',
      'component B { quality mass; } system S { component B main; component B «spare»; main.mass = 3; }',
    );
    expect(fixed).toContain('spare.mass = 0;');
  });

  test('an offer that is only bounded starts from its bound', () => {
    const { fixed } = warn(
      'undetermined',
      `${CPU} component Core { supports Cpu «cpu»[2] { mips >= 1; mips <= 250 }; }`,
    );
    expect(fixed).toContain('cpu[...].mips = 250;');
  });

  test.each([
    'component C { parameter x; property y; }',
    'component C { quality q; 3 = q; quality r; r in [1, 2]; quality on : boolean; !on; }',
    'component C { quality time; quality power = 2; quality energy = 8; energy = power * time; }',
    'component C { quality q; configuration a { q = 1 } configuration b { q = 2 } }',
    'component C { quality q; } system S { component C c[2]; c[...].q = 1; }',
    'component C { quality q; } component M { component C c; } system S { component M m; m.c.q = 1; }',
    `${VIDEO} component F { inputs Video in; outputs Video out; in.fps = out.fps; }`,
    'channel V { property a; property b; b = 2 * a; } component C { outputs V out { a = 1 }; }',
    `${CPU} component Chip { supports Cpu cpu { mips = 1 }; }
     component Board { supports Cpu cpu; component Chip chip; cpu runs on chip.cpu; }`,
    `${VIDEO} component Cam { outputs Video out; } component Show { inputs Video in { fps = 30 }; }
     system S { component Cam cam; component Show show; cam.out outputs to show.in; }`,
  ])('is silent on %s', silent);

  test('an unused part of a library gets none', () => {
    silent({
      'main.qrml': 'import "lib.qrml"; system S {}',
      'lib.qrml': 'component C { quality q; }',
    });
  });

  test('follows an edit to another component', () => {
    const text = 'component B { quality mass; } system S { component B b; b.mass = 3; }';
    const before = compileText(text);
    expect(warningsOf(before)).toEqual([]);
    expect(warningsIn(text.replace('= 3', '> 3'), before)).toHaveLength(1);
  });

  test('an objective rests on what its equations, bounds and links read', () => {
    const compilation = compileText(`${CPU}
      component Battery { quality mass; quality colour; }
      component Task { requires Cpu cpu { mips = 2 * rate }; quality rate; }
      component Core { supports Cpu cpu { mips = 9 }; quality heat = used(cpu.mips); }
      system S {
        component Battery b; component Task t; component Core c; t.cpu runs on c.cpu;
        parameter thrust; thrust >= 2 * b.mass;
        quality looks = b.colour + c.heat;
        minimize thrust; minimize c.heat;
      }`);
    const notes = writtenObjectives(compilation, 'S').map(
      ({ expression }) => undeterminedUnder(compilation, 'S', [expression]).note,
    );
    expect(notes).toEqual([
      expect.stringContaining('on mass of Battery, which'),
      expect.stringContaining('on rate of Task, which'),
    ]);
  });
});

describe('shared-not-additive', () => {
  const PARTS = `component Task { requires Cpu cpu; }
    component Core { supports Cpu cpu { mips = 9 }; }`;
  const ORDERED = `budget Cpu { property «mips» : integer ordered by <=; } ${PARTS}`;

  test.each([
    'system S { component Task t[2]; component Core c; t[...].cpu runs on c.cpu; }',
    'system S { component Task t[2]; component Core c[2]; forall i in t: exists j in c: t[i].cpu runs on c[j].cpu; }',
    `component Board { component Task os; component Core c; os.cpu runs on c.cpu; }
     system S { component Task t; component Board b; t.cpu runs on b.c.cpu; }`,
  ])('%s', (system) => {
    const { fixed } = warn('shared-not-additive', `${ORDERED} ${system}`);
    expect(fixed).toContain('mips : integer additive;');
  });

  test('a budget that is itself the value', () => {
    warn(
      'shared-not-additive',
      `budget «W» real ordered by <=; component T { requires W w; }
       system S { requires W w; component T t[2]; t[...].w runs on w; }`,
    );
  });

  test('consumers of different configurations never meet', () => {
    silent(`${ORDERED.replace(/[«»]/g, '')} system S { component Core c;
      configuration a { component Task x; x.cpu runs on c.cpu; }
      configuration b { component Task y; y.cpu runs on c.cpu; } }`);
  });
});

describe('forces-configuration', () => {
  const PARTS = `${VIDEO} component Show { inputs Video in; }
    component Cam { configuration flat { } configuration deep { outputs Video depth { fps = 5 }; } }`;
  const system = (members) =>
    `${PARTS} system S { component Cam cam; component Cam cams[2]; component Show show; component Show shows[2]; ${members} }`;

  test.each([
    ['«cam.depth» outputs to show.in;', 'cam configured as deep => cam.depth outputs to show.in;'],
    [
      '«cams[...].depth» outputs to shows[...].in;',
      'forall i in cams: cams[i] configured as deep => cams[i].depth outputs to shows[i].in;',
    ],
    [
      'forall k in cams: «cams[k].depth.fps» > 1;',
      'forall k in cams: cams[k] configured as deep => cams[k].depth.fps > 1;',
    ],
    [
      '«cam.depth.fps» > 1 && show.in.fps > 1;',
      'all [cam configured as deep => cam.depth.fps > 1] && show.in.fps > 1;',
    ],
    ['quality q = 1 + «cam.depth.fps»;', 'quality q = 1 + sum(cam.depth.fps);'],
    ['quality q = 10 / «cam.depth.fps»;', 'cam configured as deep;'],
  ])('%s', (written, wanted) => {
    const { message, fixed } = warn('forces-configuration', system(written));
    expect(message).toContain('flat can never be elected');
    expect(fixed).toContain(wanted);
  });

  test("a statement about the component's own member moves to where that is", () => {
    const { fixed } = warn(
      'forces-configuration',
      'component C { «x» > 1; configuration a { property x; } configuration b { } }',
    );
    expect(fixed).toMatch(/^component C \{\s*configuration a \{ property x; x > 1; \}/);
  });

  test.each([
    'cam configured as deep; cam.depth outputs to show.in;',
    'any [cam.depth.fps > 1, show.in.fps > 1]; !(cam.depth.fps > 9);',
    'sum(cams[...].depth.fps) < 9; quality q : boolean = cam.depth.fps > 1;',
    'configuration a { cam.depth.fps > 1; } configuration b { }',
  ])('is silent on %s', (members) => silent(system(members)));
});

describe('partial-sum', () => {
  const part = (name) => `component P {
    configuration a { quality power = 1; }
    configuration b { quality ${name}; ${name.replace(/[«»]/g, '')} = 2; } }`;
  const TOTAL = 'system S { component P p[2]; quality power = sum(p[...].power); }';

  test('a misspelt member counts as 0', () => {
    const { fixed } = warn('partial-sum', `${part('«powr»')} ${TOTAL}`);
    expect(fixed).toBe(`${part('power')} ${TOTAL}`);
  });

  test('is silent on another name, and on one that is summed too', () => {
    silent(`${part('latency')} ${TOTAL}`);
    silent(`${part('power2')} system S { component P p; sum(p.power, p.power2) > 0; }`);
  });
});

describe('several-providers', () => {
  const system = (links) => `${CPU} component Task { requires Cpu cpu; }
    component Core { supports Cpu cpu { mips = 9 }; }
    system S { component Task t; component Task ts[3]; component Core a; component Core b; component Core c[2]; ${links} }`;

  test.each([
    [
      't.cpu runs on a.cpu; «t.cpu runs on b.cpu»;',
      'any [t.cpu runs on a.cpu, t.cpu runs on b.cpu];',
    ],
    ['«t.cpu runs on c[...].cpu»;', 'exists i in c: t.cpu runs on c[i].cpu;'],
    [
      'ts[...].cpu runs on a.cpu; «ts[...].cpu runs on b.cpu»;',
      'forall i in ts: any [ts[i].cpu runs on a.cpu, ts[i].cpu runs on b.cpu];',
    ],
    [
      't.cpu runs on a.cpu; configuration x { «t.cpu runs on b.cpu»; } configuration y { }',
      't.cpu runs on a.cpu;',
    ],
  ])('%s', (links, wanted) => {
    expect(warn('several-providers', system(links)).fixed).toContain(wanted);
  });

  test('is silent on a choice, and on links of different configurations', () => {
    silent(system('any [t.cpu runs on a.cpu, t.cpu runs on b.cpu];'));
    silent(
      system('configuration x { t.cpu runs on a.cpu } configuration y { t.cpu runs on b.cpu }'),
    );
  });
});
