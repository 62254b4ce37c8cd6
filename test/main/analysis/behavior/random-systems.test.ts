import { afterAll, expect, test } from 'vitest';
import { backwardProver } from '../../../../src-main/analysis/behavior/backward-prover';
import { goalsOf } from '../../../../src-main/analysis/behavior/goals-of';
import { ProofCache } from '../../../../src-main/analysis/behavior/proof-cache';
import { openSolver } from '../../../../src-main/smt/open-solver';
import { rootOf, systemOf } from '../../../core/behavior/system-of';
import { seedsOf } from '../../../oracle/seeds';
import { decideAll, NO_SEARCH } from './decide';
import { randomSystem, searchNaively } from './random-system';

const MOST_STATES = 1_500;
const solver = openSolver({ solver: 'z3' });
afterAll(() => solver.close());

/** Those that the naive search gets to the end of. */
function samples(count) {
  return seedsOf(count).flatMap((seed) => {
    const sample = randomSystem(seed);
    const truth = searchNaively(sample, MOST_STATES);
    const note = `seed ${seed}\n${sample.text}`;
    return truth.isComplete ? [{ sample, truth, note, system: systemOf(sample.text) }] : [];
  });
}

/** The automata and their edges come in the same order on both sides. */
async function deadEdges(decision, { sample, system, truth }) {
  const groups = [...new Set(sample.instances.map(({ component }) => component))].flatMap(
    ({ name, edges }) =>
      edges.map((edge, at) => ({
        isDead: !truth.fired.has(edge),
        edges: system.automata.flatMap((one) => (one.component === name ? [one.edges[at]] : [])),
      })),
  );
  const claimed = await decision.deadAmong(groups.map(({ edges }) => edges));
  return groups.map(({ isDead, edges }) => ({ isDead, isClaimed: claimed.includes(edges) }));
}

test('the results equal those of a naive exhaustive search', async () => {
  for (const each of samples(150)) {
    const { truth, note, system } = each;
    const { decision, outcomes } = await decideAll(system, solver);
    for (const key of truth.failures.keys()) {
      expect(outcomes.get(key)?.run?.steps.length, `${key}, ${note}`).toBe(truth.failures.get(key));
    }
    for (const [key, { verdict, proof }] of outcomes) {
      if (!truth.failures.has(key))
        expect([verdict, proof?.states], `${key}, ${note}`).toEqual(['holds', truth.states]);
    }
    for (const { isDead, isClaimed } of await deadEdges(decision, each))
      expect(isClaimed, note).toBe(isDead);
  }
});

test.each([
  ['small variables unfolded', {}],
  ['intervals alone', { mostPlaces: 0 }],
])('with no search and %s, no verdict is wrong and few are unknown', async (_, tuning) => {
  const counts = { holds: 0, fails: 0, unknown: 0 };
  // Like names recur between samples, so the cache keeps offering invariants that do not hold.
  const cache = new ProofCache();
  for (const each of samples(80)) {
    const { truth, note, system } = each;
    const { decision, outcomes } = await decideAll(
      system,
      solver,
      { ...NO_SEARCH, ...tuning },
      cache,
    );
    for (const [key, { verdict, proof, cause }] of outcomes) {
      const right = truth.failures.has(key) ? 'fails' : 'holds';
      expect([right, 'unknown'], `${key}, ${note}`).toContain(verdict);
      expect([proof?.method === 'search', cause], `${key}, ${note}`).toEqual([false, undefined]);
      counts[verdict]++;
    }
    for (const { isDead, isClaimed } of await deadEdges(decision, each))
      expect(isClaimed && !isDead, note).toBe(false);
  }
  expect(counts.unknown * 10).toBeLessThan(Math.min(counts.holds, counts.fails));
});

test('with no way to find a trace, nothing that fails is proved', async () => {
  let failures = 0;
  for (const { truth, note, system } of samples(60)) {
    const { outcomes } = await decideAll(system, solver, { ...NO_SEARCH, walkWork: 0 });
    for (const key of truth.failures.keys()) {
      expect(outcomes.get(key).verdict, `${key}, ${note}`).toBe('unknown');
      failures++;
    }
  }
  expect(failures).toBeGreaterThan(50);
});

test('the backward search gives no wrong verdict at a fixed size', async () => {
  const counts = { holds: 0, fails: 0, unknown: 0 };
  for (const { sample, truth, note, system } of samples(25)) {
    const signal = new AbortController().signal;
    const decide = await backwardProver(rootOf(sample.text), { solver, signal });
    for (const goal of goalsOf(system)) {
      const { verdict } = await decide(goal);
      const right = truth.failures.has(goal.key) ? 'fails' : 'holds';
      expect([right, 'unknown'], `${goal.key}, ${note}`).toContain(verdict);
      counts[verdict]++;
    }
  }
  expect(counts.unknown).toBeLessThan(Math.min(counts.holds, counts.fails));
});
