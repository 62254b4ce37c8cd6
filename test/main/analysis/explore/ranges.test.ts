import { afterAll, expect, test } from 'vitest';
import { PossibleInstance } from '../../../../src-main/analysis/explore/possible-instances';
import { rangesOf } from '../../../../src-main/analysis/explore/ranges';
import { Solutions } from '../../../../src-main/analysis/explore/solutions';
import { openSolver } from '../../../../src-main/smt/open-solver';
import { validModel } from '../../../core/compile-text';

const solver = openSolver();
afterAll(() => solver.close());

const model = validModel('system S { quality a; quality b; quality c; quality d; a <= b; }');
const qualities = [...PossibleInstance.root(model, 'S').qualities().values()];

test.each([
  ['unbounded', () => {}],
  ['unknown', (controller) => setImmediate(() => controller.abort())],
])('endless ranges are %s, as Cancel allows', async (kind, interrupt) => {
  const controller = new AbortController();
  const solutions = new Solutions(model, 'S', { solver, signal: controller.signal });
  await solutions.find();
  interrupt(controller);
  const ranges = await rangesOf(solutions, qualities);
  expect(ranges.flatMap(({ min, max }) => [min.kind, max.kind])).toEqual(Array(8).fill(kind));
});
