import { afterAll, describe, expect, test } from 'vitest';
import { generateModel } from '../../../../src-main/analysis/generate/generate-model';
import { openSolver } from '../../../../src-main/smt/open-solver';
import * as families from '../../../bench/families';
import { validModel } from '../../../core/compile-text';
import { decideWith } from './strategies';

const solver = openSolver();
afterAll(() => solver.close());

// Each is far too hard for a solver on the plain whole tree, or has no whole tree that would fit.
const MODELS = {
  'a pipeline': (fits) => families.pipeline(200, fits),
  'a wide system': (fits) => families.wide(100, fits),
  'an array': (fits) => families.array(300, fits),
  'deep links': (fits) => families.deepLinks(30, fits),
  products: (fits) => families.products(20, fits),
  'masses summed over a billion leaves': (fits) => families.summedTree(30, fits),
  'a parameter passed to a billion leaves': (fits) => families.parameterTree(30, fits),
  'unrelated parts': (fits) => families.unrelated(300, fits),
  'racks that are alike': (fits) => families.racks(20, fits),
  'modes on processors': (fits) => families.modesOnProcessors(5, fits),
  'tasks that each need over a third of a processor': (fits) =>
    families.mapping({ loads: Array(fits ? 24 : 25).fill(35), capacities: Array(12).fill(100) }),
  'a task mapping': (fits) => families.mapping(families.mappingNumbers(1, fits)),
};

describe.each(Object.entries(MODELS))('%s', (_, textFor) => {
  test.each([
    ['consistent', true],
    ['inconsistent', false],
  ])('is found %s', async (verdict, fits) => {
    expect((await decideWith(solver, validModel(textFor(fits)), 'S', {})).kind).toBe(verdict);
  });
});

test('the equations of configurations that are not elected do not stall the solver', async () => {
  const text = generateModel({ components: 16, configs: 64, depth: 8, properties: 8, seed: 1 });
  expect((await decideWith(solver, validModel(text), 'S', {})).kind).toBe('consistent');
});
