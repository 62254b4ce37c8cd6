import { faultsOf, spareLinks } from '../../../oracle/solutions';
import { decideWith, listed } from './strategies';

export const verdictOf = (sample) => (sample.isConsistent ? 'consistent' : 'inconsistent');

/** Where the engine's verdict or solution differs from what brute force allows. */
export async function disagreements(solver, sample, model, strategy) {
  const verdict = await decideWith(solver, model, 'S0', strategy);
  if (verdict.kind !== verdictOf(sample)) return [`${verdict.kind} ${verdict.detail ?? ''}`];
  if (verdict.kind !== 'consistent') return [];

  const solution = listed(verdict.solution);
  const isCounted = verdict.openNeeds === BigInt(solution.openNeeds.length);
  return [
    ...faultsOf(sample, solution),
    ...spareLinks(sample, solution).map((link) => `spare ${link.consumer} <- ${link.provider}`),
    ...(isCounted ? [] : [`counts ${verdict.openNeeds} open needs`]),
  ];
}
