import { expect, test } from 'vitest';
import { Budget } from '../../../../../src-main/analysis/behavior/any-size/budget';
import { Family } from '../../../../../src-main/analysis/behavior/any-size/family';
import { isProof } from '../../../../../src-main/analysis/behavior/any-size/recheck';
import { maskOf } from '../../../../../src-main/analysis/behavior/any-size/stage';
import { rootOf } from '../../../../core/behavior/system-of';
import { solver } from '../../verify/verify-text';

const LOCATIONS = ['idle', 'ready', 'busy'];

/** Each cube is given as the location of each of its elements. */
function accepts(guard, ...cubes) {
  const family = new Family(
    rootOf(`
      component P { behavior { location ${LOCATIONS}; on ask: idle -> ready; step go: ready -> busy; } }
      system S {
        component P p[*];
        interaction ask(i in p): p[i].ask when ${guard};
        never clash(i, j in p): p[i] at busy and p[j] at busy;
      }`),
  );
  const cubeOf = (names) => ({
    stage: family.at([names.length]),
    masks: new Map(names.map((name, cell) => [cell, maskOf([LOCATIONS.indexOf(name)])])),
    facts: [],
  });
  const { signal } = new AbortController();
  const work = { family, budget: new Budget(1e6), lemmas: [], tallies: [], solver, signal };
  const all = cubes.map((cube) => cubeOf(cube.split(' ')));
  return isProof(all, 'never  clash', work);
}

const ALONE = 'forall j != i: p[j] at idle';
const CUBES = ['busy busy', 'ready busy', 'ready ready'];

test('an inductive invariant that excludes the bad states passes', async () => {
  expect(await accepts(ALONE, ...CUBES)).toBe(true);
});

test('one fails that a step leaves', async () => {
  expect(await accepts(ALONE, 'busy busy', 'ready busy')).toBe(false);
});

test('one fails that lets a bad state in', async () => {
  expect(await accepts(ALONE, 'ready ready', 'ready busy')).toBe(false);
});

test('one fails that excludes the initial state', async () => {
  expect(await accepts(ALONE, ...CUBES, 'idle idle')).toBe(false);
});

test('one fails that only a step with a further element leaves', async () => {
  const guard = `(${ALONE}) or (exists j != i: p[j] at idle)`;
  expect(await accepts(guard, ...CUBES)).toBe(false);
});

test('one fails that needs its elements in the other order too', async () => {
  expect(await accepts(`(${ALONE}) and (forall j < i: p[j] at idle)`, ...CUBES)).toBe(false);
});
