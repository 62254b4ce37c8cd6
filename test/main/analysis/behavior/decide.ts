import { Decision } from '../../../../src-main/analysis/behavior/decision';
import { goalsOf } from '../../../../src-main/analysis/behavior/goals-of';
import { ProofCache } from '../../../../src-main/analysis/behavior/proof-cache';

/** No state is explored, so a proof can only come from the invariants. */
export const NO_SEARCH = { quickStates: 0, mostStates: 0, walkWork: 20_000 };

/** Outcomes by the key of their goal, and the decision that found them. */
export async function decideAll(system, solver, tuning = {}, cache = new ProofCache()) {
  const goals = goalsOf(system);
  const signal = AbortSignal.timeout(100_000);
  const decision = new Decision(system, goals, { solver, signal, cache, tuning });
  const outcomes = await decision.decide();
  return { decision, outcomes: new Map(goals.map(({ key }, at) => [key, outcomes[at]])) };
}
