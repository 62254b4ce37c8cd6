import type { CheckResult } from '@core/contract/jobs';
import type { Component, Model } from '@core/model/model';
import { type Pin, withPins } from '@core/model/pins';
import { TreeSizes } from '@core/model/tree-size';
import type { Witness } from '@core/solution/witness';
import type { Verdict } from '../../analysis/consistency/decide';
import { SummaryStore } from '../../analysis/consistency/summary-store';
import type { Groundwork } from '../../analysis/explain/inquiry';
import { TUNING } from '../../analysis/consistency/tuning';
import { carryOver } from '../../analysis/explore/carry-over';
import { differentSolution } from '../../analysis/explore/next-solution';
import { settle } from '../../analysis/explore/settle';
import { Solutions } from '../../analysis/explore/solutions';
import type { Job, JobContext } from './job';
import { presentSolution, shownSolution } from './shown-solutions';

const summaries = new SummaryStore();
let verdictMilliseconds: number | undefined;
let latest: Witness | undefined;
/** The solutions met under the latest text and pins, which answer many later questions. */
let met: { question: string; solutions: Solutions } | undefined;

export const check: Job<'check'> = async ({ root, pins }, context) => {
  met = undefined;
  const solutions = solutionsOf(root, pins, context);
  context.report({ stage: 'Solving' });
  const verdict = carriedInto(solutions) ?? (await solve(solutions));
  if (verdict.kind === 'consistent') latest = verdict.solution.witness;
  return resultOf(verdict, root, context);
};

/** A small model is solved afresh, so that the studio shows the solution that the command does. */
function carriedInto(solutions: Solutions): Verdict | undefined {
  const { model, root } = solutions;
  const isSmall = new TreeSizes(model).of(rootOf(model, root)).parts <= TUNING.smallRoot;
  const carried = latest?.component === root && !isSmall ? carryOver(model, latest) : undefined;
  return carried && solutions.add(carried);
}

async function solve(solutions: Solutions): Promise<Verdict> {
  const start = performance.now();
  const verdict = await solutions.find();
  verdictMilliseconds = performance.now() - start;
  return verdict;
}

export function groundworkOfCheck(): Groundwork {
  return { summaries, verdictMilliseconds };
}

export const nextSolution: Job<'nextSolution'> = async ({ root, pins, seen }, context) => {
  const earlier = seen.map((id) => shownSolution(id)?.solution);
  if (!earlier.every((solution) => solution !== undefined))
    throw new Error('The earlier solutions are no longer at hand. Check again.');
  context.report({ stage: 'Searching' });
  const found = await differentSolution(solutionsOf(root, pins, context), earlier);
  return resultOf(found, root, context);
};

export function solutionsOf(root: string, pins: readonly Pin[], context: JobContext): Solutions {
  const { revision, solver, signal } = context;
  const options = { solver, signal, summaries };
  const question = JSON.stringify([revision, root, pins]);
  if (met?.question !== question) {
    const model = context.model();
    const pinned = withPins(model, rootOf(model, root).name, pins);
    met = { question, solutions: new Solutions(pinned, root, options) };
  }
  return met.solutions.using(options);
}

export function rootOf(model: Model, name: string): Component {
  const root = model.components.get(name);
  if (!root) throw new Error(`The model has no component '${name}'.`);
  return root;
}

async function resultOf(found: Verdict, root: string, context: JobContext): Promise<CheckResult> {
  const { revision, solver, signal } = context;
  // The runner says why a job was stopped.
  if (found.kind === 'unknown') signal.throwIfAborted();
  if (found.kind !== 'consistent') return { revision, root, verdict: found, solver: solver.label };
  context.report({ stage: 'Consistent, settling' });
  return presentSolution(await settle(found, { solver, signal }), context);
}
