import { expect, test } from 'vitest';
import { instantiate } from '@core/behavior/instantiate';
import { replay } from '@core/behavior/run';
import { initialState } from '@core/behavior/steps';
import { Family } from '../../../../../src-main/analysis/behavior/any-size/family';
import { AnySizeProver } from '../../../../../src-main/analysis/behavior/any-size/prover';
import { SmallSizes } from '../../../../../src-main/analysis/behavior/any-size/small-sizes';
import { isReachedBy } from '../../../../../src-main/analysis/behavior/goal';
import { goalsOf } from '../../../../../src-main/analysis/behavior/goals-of';
import { Exploration } from '../../../../../src-main/analysis/behavior/search/exploration';
import { rootOf } from '../../../../core/behavior/system-of';
import { seedsOf } from '../../../../oracle/seeds';
import { solver } from '../../verify/verify-text';
import { randomFamily } from './random-family';

const solving = { solver, signal: new AbortController().signal };
const SIZES = [1, 2, 3, 4, 5];

/** For each goal, the smallest size at which a search of the first states reaches it. */
async function failingSizes(root, arrays) {
  const choices =
    arrays.length === 1
      ? SIZES.map((size) => [size])
      : SIZES.flatMap((one) => SIZES.map((other) => [one, other])).filter(([a, b]) => a + b <= 6);
  const smallest = new Map();
  for (const sizes of choices) {
    const system = instantiate(root, (array) => sizes[arrays.indexOf(array)]);
    const exploration = new Exploration(system);
    await exploration.advance(goalsOf(system), { states: 1_500 }, solving.signal);
    for (const { key } of exploration.traces.keys())
      smallest.set(key, Math.min(smallest.get(key) ?? Infinity, Math.max(...sizes)));
  }
  return smallest;
}

// The prover is asked also for what fails at small sizes. With few samples, most guesses are wrong.
test('no proof is contradicted at sizes 1 to 5, and each failure has the smallest size', async () => {
  const counts = { holds: 0, fails: 0, unknown: 0, pastSmallSizes: 0 };
  for (const seed of seedsOf(60)) {
    const text = randomFamily(seed);
    const root = rootOf(text);
    const family = new Family(root);
    const truth = await failingSizes(root, family.smallest.arrays);

    const small = new SmallSizes(family, solving);
    for (const stage of family.ofSize(3)) small.samples.learn(stage, initialState(stage.system));
    for (let size = 1; size <= seed % 4; size++) await small.explore(size, []);
    const prover = new AnySizeProver(family, small.samples, solving);
    for (const { key, kind } of goalsOf(family.roomy.system)) {
      if (kind === 'deadlock') continue;
      const note = `${key}, seed ${seed}${text}`;
      const { verdict, stage, run, reason } = await prover.decide(key, 150_000);
      counts[verdict]++;
      expect(reason ?? '', note).not.toMatch(/confirm|solver/);
      if (verdict === 'holds') expect(truth.get(key), note).toBeUndefined();
      if (verdict !== 'fails') continue;

      counts.pastSmallSizes += Number(stage.size > 3);
      expect(stage.size, note).toBeLessThanOrEqual(truth.get(key) ?? Infinity);
      const system = instantiate(root, (array) => stage.sizesByPath.get(array));
      const goal = goalsOf(system).find((one) => one.key === key);
      expect(isReachedBy(goal, replay(system, run.steps)), note).toBe(true);
    }
  }
  if (process.env.SEEDS) console.log(counts);
  expect(counts.unknown * 3).toBeLessThan(Math.min(counts.holds, counts.fails));
  expect(counts.pastSmallSizes).toBeGreaterThan(3);
});
