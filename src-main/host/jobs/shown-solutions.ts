import { randomUUID } from 'node:crypto';
import type { CheckResult } from '@core/contract/jobs';
import { budgetsOf } from '../../analysis/explore/budgets';
import type { Settled } from '../../analysis/explore/settle';
import type { Job, JobContext } from './job';
import { levelOf } from '../../analysis/explore/level-of';

const MOST_KEPT = 1_000;

/** Those of the latest text, by their ids. */
let kept = { revision: -1, solutions: new Map<string, Settled>() };

/** Keeps the solution for the questions that follow, and gives its top level. */
export async function presentSolution(settled: Settled, context: JobContext): Promise<CheckResult> {
  const { revision, solver, signal } = context;
  const { solution, openNeeds, isSettled } = settled;
  const id = randomUUID();
  if (revision > kept.revision) kept = { revision, solutions: new Map() };
  kept.solutions.set(id, settled);
  if (kept.solutions.size > MOST_KEPT) kept.solutions.delete(kept.solutions.keys().next().value!);
  const top = await levelOf(settled, solution, { solver, signal });
  return {
    revision,
    root: solution.component.name,
    verdict: { kind: 'consistent', id, openNeeds: String(openNeeds), isSettled, top },
    solver: solver.label,
  };
}

/** Nothing once the text has changed, or the thread was replaced. */
export function shownSolution(id: string): Settled | undefined {
  return kept.solutions.get(id);
}

export function requireSolution(id: string): Settled {
  const settled = shownSolution(id);
  if (!settled) throw new Error('That solution is no longer at hand. Check again.');
  return settled;
}

export const budgets: Job<'budgets'> = ({ id }, { solver, signal }) =>
  budgetsOf(requireSolution(id), { solver, signal });

export const solutionLevels: Job<'solutionLevels'> = async ({ id, paths }, { solver, signal }) => {
  const settled = shownSolution(id);
  if (!settled) return null;
  const levels = [];
  for (const path of paths) {
    const instance = settled.solution.at(path);
    levels.push(instance ? await levelOf(settled, instance, { solver, signal }) : null);
  }
  return levels;
};
