import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { exactText } from '@core/model/value';
import { extremum } from '../../../../src-main/analysis/explore/extremum';
import { Solutions } from '../../../../src-main/analysis/explore/solutions';
import { openSolver } from '../../../../src-main/smt/open-solver';
import { validModel } from '../../../core/compile-text';

const PARTS = `
  budget Power { property watts : real additive; property volts : real ordered by <=; }
  component Lamp { requires Power in { watts >= 2; volts = 5 }; }
  component Cell { supports Power out { watts = 9.5; volts <= 12 }; }
  component Mode { configuration a { quality q = 3; } configuration b { quality q = 8; } configuration off {} }`;

const LINEAR = [
  ['quality x; x >= -7; x < 1000000000000000000000', 'x', '-7', '999999999999999999999'],
  ['quality x : real; x > 1 / 3; 7 * x <= 22', 'x', 'open 1/3', '22/7'],
  ['quality x; x > 0', 'x', '1', 'unbounded'],
  ['quality x; quality y; 2 * x = 6 * y + 2', 'x', 'unbounded', 'unbounded'],
  ['quality x; x % 7 = 3; x in 0..1000000', 'x', '3', '999995'],
  ['quality x : 0..9; quality y : real; y >= 0; 3 * y < x div 2', 'x + y', '2', 'open 31/3'],
  ['quality x : real; x = 1 || x > 5 && x < 6 || x = -2.5', 'x', '-2.5', 'open 6'],
  ['quality x : real; x >= 0; x < 4 || x = 4', 'x', '0', '4'],
  ['quality x : real; x in [1, 2] || x > 1000000', 'x', '1', 'unbounded'],
  ['quality x : real; abs(x) <= 3; x != 3', 'max(x, 1 - x) + min(x, 0)', '0.5', 'open 3'],
  ['quality x : real; property big : boolean; big = (x > 2); !big', 'x', 'unbounded', '2'],
  ['component Mode m', 'm.q', '3', '8'],
  ['component Mode m; m configured as off', 'm.q', 'absent', 'absent'],
  ['quality x; x < x', 'x', 'absent', 'absent'],
  ['component Lamp l[2]; component Cell c; l[...].in runs on c.out', 'l[0].in.watts', '2', '7.5'],
  ['component Lamp l[2]; component Cell c; l[...].in runs on c.out', 'c.out.volts', '5', '12'],
];

const NONLINEAR = [
  ['component Mode m; quality x : real; x > 0; x <= 2', 'x / m.q', 'open 0', '2/3'],
  ['component Mode m; quality x; x >= 1', 'x * m.q', '3', 'unbounded'],
  ['quality x : 0..60', '1000 / x', '50/3', '1000'],
  ['quality x : real; x >= 3; x <= 60', '1000 / x', '50/3', '1000/3'],
  ['quality fps; fps > 0; quality period = 1000 / fps', 'fps', '1', 'unbounded'],
  ['quality fps; fps > 0; quality period = 1000 / fps', 'period', 'open 0', '1000'],
  ['quality x; x > 0; quality whole : integer = 12 / x', 'x', '1', '12'],
  ['quality x; x > 0; 1000 / x > 3', 'x', '1', '333'],
  ['quality x : real; x > 0; x <= 100', '5000 / x', '50', 'unbounded'],
  ['quality x : real; x > 2; x < 5', '1 / x', 'open 0.2', 'open 0.5'],
  ['quality load : real; load >= 0; load < 10', '1 / (10 - load)', '0.1', 'unbounded'],
  ['quality x : real; x * x < 10000', 'x', 'open -100', 'open 100'],
  ['quality cores; cores >= 1', '1 / (0.1 + 0.9 / cores)', '1', 'open 10'],
  ['quality x : real; x >= 2; quality y : real; y >= x', 'x * x', '4', 'unbounded'],
  ['quality n; n >= 1; quality m; m >= 1', 'n / m', 'open 0', 'unbounded'],
  ['quality n; n >= 1; quality rest = 100 % n', 'n', '1', 'unbounded'],
  ['quality n; n >= 1; 100 div n >= 1', 'n', '1', '100'],
  ['quality x : real; x >= 0; quality y : real; y > 0; x * y = 0', 'x', '0', '0'],
];

async function extremes(solver, source, root = 'S') {
  const model = validModel(source);
  const [{ expression }] = model.components.get(root).shared.objectives;
  const solutions = new Solutions(model, root, { solver, signal: AbortSignal.timeout(20_000) });
  const texts = [];
  for (const goal of ['minimize', 'maximize']) {
    const { kind, value } = await extremum(solutions, goal, expression);
    texts.push([kind === 'attained' ? [] : kind, value ? exactText(value) : []].flat().join(' '));
  }
  return texts;
}

describe.each(['z3', 'cvc5', 'cvc4'])('%s', (name) => {
  let solver;
  beforeAll(() => void (solver = openSolver({ solver: name })));
  afterAll(() => solver.close());

  test.each(name === 'z3' ? [...LINEAR, ...NONLINEAR] : LINEAR)(
    '%s: %s',
    async (members, objective, ...expected) => {
      const source = `${PARTS} system S { ${members}; minimize ${objective}; }`;
      expect(await extremes(solver, source)).toEqual(expected);
    },
  );

  test.runIf(name === 'z3')('an irrational limit is unknown', async () => {
    const source = 'system S { quality x : real; x >= 0; x * x < 2; minimize x; }';
    expect(await extremes(solver, source)).toEqual(['0', 'unknown']);
  });

  test('a tree too large to unfold', async () => {
    const levels = Array.from(
      { length: 40 },
      (_, at) => `component C${at} { component C${at + 1} parts[2]; quality q; q >= ${at}; }`,
    );
    const source = `${levels.join('\n')} component C40 {}
      system S { component C0 top; minimize top.parts[1].parts[0].q; }`;
    expect(await extremes(solver, source)).toEqual(['2', 'unbounded']);
  });
});
