import { afterAll, expect, test } from 'vitest';
import { explore } from '../../../../src-main/analysis/explore/explore';
import { PossibleInstance } from '../../../../src-main/analysis/explore/possible-instances';
import { Solutions } from '../../../../src-main/analysis/explore/solutions';
import { forEachAlike } from '../../../../src-main/analysis/explore/symmetry';
import { openSolver } from '../../../../src-main/smt/open-solver';
import { array, pipeline } from '../../../bench/families';
import { validModel } from '../../../core/compile-text';

const solver = openSolver({ solver: 'z3' });
afterAll(() => solver.close());

const PARTS = `budget B { property n : integer additive; }
  component P { quality q; requires B b; configuration x { q = 1; } configuration y { q = 2; } }
  component Hub { supports B b; }
  component Rack { component P p[3]; }`;

function start(text) {
  const model = validModel(text);
  const everyInstance = (top) => [top, ...[...top.children()].flatMap(everyInstance)];
  const solutions = new Solutions(model, 'S', { solver, signal: AbortSignal.timeout(100_000) });
  return { solutions, instances: everyInstance(PossibleInstance.root(model, 'S')).slice(1) };
}

test.each([
  ['component P p[3]; sum(p[...].q) <= 4;', 'p[0]'],
  ['component P a; component P b; a.q + b.q <= 3;', 'a'],
  ['component P a; component P b; a.q - b.q <= 0;', 'a b'],
  ['component P a; component P b; a.q + 2 * b.q <= 4;', 'a b'],
  ['component P a; component P b; a.q <= 1; b.q <= 2;', 'a b'],
  ['component P p[3]; sum(p[...].q) <= 4; p[1].q = 2;', 'p[0] p[1]'],
  ['component P p[3]; p[0].q <= p[1].q; p[1].q <= p[2].q; p[2].q <= p[0].q;', 'p[0] p[1] p[2]'],
  ['component P p[3]; p[0].q != p[1].q; p[2].q = p[2].q - 0 || true;', 'p[0] p[2]'],
  ['component P p[2]; component Hub h; p[...].b runs on h.b;', 'p[0] h'],
  [
    'component P p[2]; configuration u { p[0].q = 1; } configuration v { p[1].q = 1; }',
    'p[0] p[1]',
  ],
  ['component Rack r[2];', 'r[0] r[0].p[0]'],
  ['component Rack r; r.p[1].q = 1;', 'r r.p[0] r.p[1]'],
])('in %s, only %s are asked about', async (members, paths) => {
  const { solutions, instances } = start(`${PARTS} system S { ${members} }`);
  await forEachAlike(solutions, instances, async (unlike) => {
    expect(unlike.map(({ path }) => path).join(' ')).toBe(paths);
    return unlike;
  });
  expect.assertions(2);
});

test.each([
  ['an array', array(60, true), 'sensors[59]', ['full', 'eco']],
  ['a pipeline', pipeline(30, true), 'stages[29]', ['slow', 'fast']],
])('all of %s is explored', async (_, text, path, viable) => {
  const { solutions, instances } = start(text);
  await solutions.find();
  const found = await explore(solutions, instances);
  expect(found.flatMap(({ dead, unknown }) => [...dead, ...unknown])).toEqual([]);
  expect(found.find((it) => it.path === path).viable).toEqual(viable);
});
