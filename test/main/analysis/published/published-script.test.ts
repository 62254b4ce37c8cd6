import { describe, expect, test } from 'vitest';
import { compile } from '@core/model/compile';
import { defaultRoots } from '@core/model/model';
import { generateModel } from '../../../../src-main/analysis/generate/generate-model';
import { publishedScript } from '../../../../src-main/analysis/published/published-script';
import { answerTo } from '../../smt/run-script';

function encode(text) {
  const { model, diagnostics, isValid } = compile({ entry: 'a.qrml', read: () => text });
  expect(isValid, diagnostics[0]?.message).toBe(true);
  return publishedScript(model, defaultRoots(model)[0]);
}

/** What all three solvers answer to the script as it is, with no complaint. */
function answer(text) {
  const input = encode(text);
  expect(input).toBeTypeOf('string');
  return answerTo(input);
}

const PARTS = `
  channel Heat { property watts; watts >= 0; }
  component Pump {
    quality noise;
    configuration off { noise = 0; }
    configuration warm { outputs Heat out { watts = 40 }; noise = 3; }
    configuration cool { inputs Heat in; noise = 5; }
  }
  component Stove { outputs Heat out { watts = 90 }; }
  component Room { inputs Heat in; outputs Heat loss; }
  component Dial { property level : -2..2; }
  component Shed {
    configuration bare { }
    configuration fitted { component Pump pump; }
  }
`;
const house = (body) => `${PARTS}
  system House { component Pump pump; component Stove stove; component Room room; component Shed shed; ${body} }`;

test('writes assertions (1) to (3), with one variable for linked fields', () => {
  const text = `
    budget Power { property volts; }
    component Cell { configuration flat { } configuration full { supports Power out; } }
    system Lamp { component Cell cell; supports Power in; in runs on cell.out; in.volts = 3; }`;
  expect(encode(text).split('\n')).toEqual([
    '(set-logic QF_LIA)',
    '(declare-const |$Lamp| Bool)',
    '(declare-const |$Lamp.cell| Bool)',
    '(declare-const |$Lamp.cell:flat| Bool)',
    '(declare-const |$Lamp.cell:full| Bool)',
    '(declare-const |$Lamp.cell.out.volts| Int)',
    '(assert (=> |$Lamp| (and |$Lamp.cell:full| (= |$Lamp.cell.out.volts| 3) |$Lamp.cell|)))',
    '(assert (=> |$Lamp.cell| (or |$Lamp.cell:flat| |$Lamp.cell:full|)))',
    '(assert |$Lamp|)',
    '(check-sat)',
    '',
  ]);
});

test.each([
  ['pump.noise = 3', 'sat'],
  ['pump.noise = 4', 'unsat'],
  ['room.in.watts < 0', 'unsat'],
  ['stove.out outputs to room.in; room.in.watts = 90', 'sat'],
  ['stove.out outputs to room.in; room.in.watts = 40', 'unsat'],
  ['pump.out outputs to room.in; pump.noise = 0', 'unsat'],
  ['shed.pump.out outputs to room.in; shed.pump.noise = 3', 'sat'],
  ['shed.pump.out outputs to room.in; !(shed configured as fitted)', 'unsat'],
  ['shed.pump configured as cool; shed.pump.noise != 5', 'unsat'],
  ['(1 + 2) * -(pump.noise - 1) * 2 = -24', 'sat'],
  ['2 * (pump.noise + pump.noise) in [4, 8, 16]', 'unsat'],
  ['pump.noise > 0 => any [pump.noise < 3, pump.noise > 5]; pump.noise in 1..9', 'unsat'],
  ['component Dial dial[3]; sum(dial[...].level) = -6', 'sat'],
  ['component Dial dial[3]; sum(dial[...].level) = -7', 'unsat'],
])('agrees with the exact meaning on `%s`', (body, expected) => {
  expect(answer(house(body))).toBe(expected);
});

describe('differs from the exact meaning', () => {
  test('accepts a design that needs two configurations at once', () => {
    const text = `
      channel Air { }
      component Fan { configuration blow { outputs Air out; } configuration suck { inputs Air in; } }
      system Loop { component Fan fan; fan.out outputs to fan.in; }`;
    expect(answer(text)).toBe('sat');
  });

  test('rejects a design whose configurations wire differently', () => {
    const wiring = `pump configured as warm;
      configuration mild { pump.out outputs to room.in; }
      configuration cold { stove.out outputs to room.in; }`;
    expect(answer(house(wiring))).toBe('unsat');
  });

  test('satisfies a constraint with a port that is not there', () => {
    expect(answer(house('pump.noise = 0; pump.out.watts = 7'))).toBe('sat');
  });
});

test("names may be in any script, or be a solver's own words", () => {
  const members = 'property größe = 1; property 幅 = 2; property ite = 3; property __proto__ = 4';
  expect(answer(`system distinct { ${members}; configuration ite { } configuration é { } }`)).toBe(
    'sat',
  );
});

test('the solvers agree on generated models, most of which they satisfy', () => {
  const answers = [1, 2, 3, 4, 5, 6, 7, 8].map((seed) => answer(generateModel({ depth: 3, seed })));
  expect(answers.filter((each) => each !== 'unsat' && each !== 'sat')).toEqual([]);
  expect(answers.filter((each) => each === 'sat').length).toBeGreaterThan(4);
});

test.each([
  ['system S { «property x : real» }', 'real numbers'],
  ['system S { property x : integer; «x / 2 < 1» }', 'real numbers'],
  ['system S { «property on : boolean» }', 'Boolean values'],
  ['system S { «property grade : enumeration {a, b}» }', 'enumerations'],
  ['system S { property x; «x * x = 4» }', 'products of variables'],
  ['system S { property x; «x % 2 = 1» }', "'%'"],
  ['system S { property x; «abs(x) = 1» }', "'abs'"],
  ['«closed» system S { }', 'closed systems'],
  [house('«any [pump.out outputs to room.in, stove.out outputs to room.in]»'), 'links by choice'],
  [house('«linked(room.in, stove.out)»'), "'linked'"],
  [
    'budget B integer additive; system S { requires B a; supports B b; «b runs on a» }',
    'links over additive fields',
  ],
  [
    'component A { } component B { } system S { configuration a { «component A x» } configuration b { component B x } }',
    'subcomponents whose type differs',
  ],
])('refuses, at its place, what the paper lacks (%#)', (marked, construct) => {
  const { code, message, from, to } = encode(marked.replace(/[«»]/g, ''));
  expect(code).toBe('unsupported');
  expect(message).toContain(construct);
  expect(from).toBeGreaterThanOrEqual(marked.indexOf('«'));
  expect(to).toBeLessThan(marked.indexOf('»'));
});

test.each([
  [
    'instances',
    'component A { } component B { component A a[2000] } system S { component B b[2000] }',
    '4,002,001 instances',
  ],
  [
    'characters',
    'channel C { property p } component A { inputs C in[9000] } system S { component A a[9000] }',
    '9,001 instances',
  ],
  ['levels', generateModel({ components: 200, depth: 200 }), 'at least 10^'],
])('refuses a tree of too many %s, with its size', (_, text, size) => {
  expect(encode(text)).toMatchObject({ code: 'limit', message: expect.stringContaining(size) });
});
