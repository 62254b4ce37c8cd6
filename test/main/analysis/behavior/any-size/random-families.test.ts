import { expect, test } from 'vitest';
import { instantiate } from '@core/behavior/instantiate';
import { replay } from '@core/behavior/run';
import { initialState } from '@core/behavior/steps';
import { decideGoals } from '../../../../../src-main/analysis/behavior/any-size/decide-goals';
import { sourceKey } from '../../../../../src-main/analysis/behavior/any-size/fragment';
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
    const fired = [...exploration.firedEdges].map(({ source }) => `firing ${sourceKey(source)}`);
    for (const key of [...fired, ...Array.from(exploration.traces.keys(), ({ key }) => key)])
      smallest.set(key, Math.min(smallest.get(key) ?? Infinity, Math.max(...sizes)));
  }
  return smallest;
}

// The prover is asked also for what fails at small sizes. With few samples, most guesses are wrong.
test('no proof is contradicted at sizes 1 to 5, and each failure has the smallest size', async () => {
  const counts = { holds: 0, fails: 0, unknown: 0, pastSmallSizes: 0 };
  for (const seed of seedsOf(40)) {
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
  expect(counts.unknown * 2).toBeLessThan(Math.min(counts.holds, counts.fails));
  expect(counts.pastSmallSizes).toBeGreaterThan(1);
});

test('all methods together agree with the single sizes, on dead edges too', async () => {
  let deadEdges = 0;
  // Without a counter, one array's states are few enough to be searched to the end.
  const texts = seedsOf(25).map((seed) => randomFamily(1_000 + seed));
  for (const text of texts.filter((one) => !/component (C c|P q)/.test(one))) {
    const root = rootOf(text);
    const truth = await failingSizes(root, ['p']);
    const keys = ['deadlock', 'never  top', 'never  pair'];
    const { verdicts, idleEdges } = await decideGoals(new Family(root), keys, solving);
    for (const key of keys) {
      const size = verdicts.get(key)?.stage?.size ?? Infinity;
      const largest = key === 'deadlock' ? 3 : 4;
      const expected = truth.get(key) ?? Infinity;
      expect(size, key + text).toBeLessThanOrEqual(key === 'deadlock' ? Infinity : expected);
      expect(Math.min(size, largest + 1), key + text).toBe(Math.min(expected, largest + 1));
    }
    for (const [key] of (await idleEdges()).filter(([, isProved]) => isProved)) {
      expect(truth.get(key), key + text).toBeUndefined();
      deadEdges++;
    }
  }
  expect(deadEdges).toBeGreaterThan(2);
});
