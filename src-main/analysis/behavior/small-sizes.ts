import { instantiate } from '@core/behavior/instantiate';
import type { Finding } from '@core/contract/verify';
import type { Instance } from '@core/solution/instance';
import type { AnalysisContext } from '../verify/analysis';
import { findingOf } from './findings';
import { goalsOf, withoutIndices } from './goals-of';
import { ProofCache } from './proof-cache';
import { verifySystem } from './verify-system';

const SMALL_SIZES = [1, 2, 3];
/** More `[*]` arrays than this are tried at equal sizes only. */
const MOST_MIXED_ARRAYS = 3;

/**
 * Tries `[*]` arrays at sizes 1 to 3, smallest first. What fails there is a finding. Small sizes
 * prove nothing, so any other `never` is `unknown`, and other goals have no result.
 */
export async function findingsAtSmallSizes(
  root: Instance,
  arrays: readonly string[],
  { solver, signal, kinds }: AnalysisContext,
): Promise<Finding[]> {
  const findings = new Map<string, Finding>();
  const isOpen = (key: string): boolean => findings.get(key)?.verdict !== 'fails';
  const undecided = new Set<string>();

  for (const sizes of sizeChoices(arrays)) {
    const system = instantiate(root, (array) => sizes.get(withoutIndices(array))!);
    const goals = goalsOf(system).filter(({ kind, key }) => kinds.has(kind) && isOpen(key));
    const options = { solver, signal, cache: new ProofCache(), tuning: { mostStates: 200_000 } };
    const { outcomes } = await verifySystem(system, goals, options);
    goals.forEach((goal, at) => {
      const finding = findingOf(root.model, system, goal, outcomes[at]!);
      if (finding.verdict === 'unknown') undecided.add(goal.key);
      if (finding.verdict === 'fails') {
        const size = Math.max(...sizes.values());
        const summary = `At size ${size}: ${finding.summary}`;
        const behavior = { ...finding.behavior, sizes: [...sizes] };
        findings.set(goal.key, { ...finding, summary, size, behavior });
      } else if (goal.kind === 'never') {
        const summary = undecided.has(goal.key)
          ? 'No failure was found at sizes 1 to 3, and nothing is proved.'
          : 'It holds at sizes 1 to 3, which proves nothing about larger ones.';
        findings.set(goal.key, { ...finding, verdict: 'unknown', summary, behavior: undefined });
      }
    });
  }
  return [...findings.values()];
}

function sizeChoices(arrays: readonly string[]): ReadonlyMap<string, number>[] {
  if (arrays.length > MOST_MIXED_ARRAYS)
    return SMALL_SIZES.map((size) => new Map(arrays.map((array) => [array, size])));
  const choices = arrays.reduce(
    (partial, array) =>
      partial.flatMap((rest) => SMALL_SIZES.map((size) => new Map(rest).set(array, size))),
    [new Map<string, number>()],
  );
  return choices.sort((one, other) => Math.max(...one.values()) - Math.max(...other.values()));
}
