import type { Step } from '@core/behavior/steps';
import type { InvariantProof } from '@core/contract/behavior';
import type { Instance } from '@core/solution/instance';
import { Family } from './any-size/family';
import type { Solving } from './any-size/free-state';
import { AnySizeProver } from './any-size/prover';
import { SmallSizes } from './any-size/small-sizes';
import type { Goal } from './goal';

export type BackwardAnswer =
  | { readonly verdict: 'holds'; readonly proof: InvariantProof }
  | { readonly verdict: 'fails'; readonly steps: readonly Step[] }
  | { readonly verdict: 'unknown' };

/** In the units of a `Budget`. */
const WORK = 2_000_000;
const MOST_SAMPLES = 6;

/**
 * The backward search of the any-size analysis, on a root with no `[*]` array. It finds relations
 * between unbounded numbers that hold only at some locations, which no sum or interval can state.
 */
export async function backwardProver(
  root: Instance,
  solving: Solving,
): Promise<(goal: Goal) => Promise<BackwardAnswer>> {
  const family = new Family(root);
  const small = new SmallSizes(family, solving);
  await small.explore(1, []);
  const prover = new AnySizeProver(family, small.samples, solving);
  return async ({ key }) => {
    const attempt = await prover.decide(key, WORK);
    if (attempt.verdict === 'unknown') return attempt;
    if (attempt.verdict === 'fails') return { verdict: 'fails', steps: attempt.run.steps };
    const { excluded, tallies } = attempt.proof;
    const clauses = [...tallies, ...excluded.map((cube) => `not (${cube.replace('(): ', '')})`)];
    const counts = { places: 0, linear: tallies.length, traps: 0, pairs: 0, reused: 0 };
    const samples = clauses.slice(0, MOST_SAMPLES);
    return { verdict: 'holds', proof: { method: 'backward', ...counts, samples } };
  };
}
