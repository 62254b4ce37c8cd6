import type { CheckVerdict } from '@core/contract/jobs';
import type { Component, Model } from '@core/model/model';
import type { Instance } from '@core/solution/instance';
import { decide } from '../../analysis/consistency/decide';
import { SummaryStore } from '../../analysis/consistency/summary-store';
import type { Job } from './job';
import { levelOf } from './level-of';

const summaries = new SummaryStore();
let latest: { revision: number; root: string; solution: Instance } | undefined;

export const check: Job<'check'> = async ({ root }, context) => {
  const { revision, solver, signal } = context;
  const model = context.model();
  const { name } = rootOf(model, root);
  context.report({ stage: 'Solving' });
  const found = await decide(model, name, { solver, signal, summaries });
  // The runner says why a job was stopped.
  if (found.kind === 'unknown') signal.throwIfAborted();

  if (found.kind === 'consistent') latest = { revision, root, solution: found.solution };
  const verdict: CheckVerdict =
    found.kind === 'consistent'
      ? { kind: found.kind, openNeeds: String(found.openNeeds), top: levelOf(found.solution) }
      : found;
  return { revision, root, verdict, solver: solver.label };
};

export const solutionLevel: Job<'solutionLevel'> = ({ revision, root, path }) => {
  const instance =
    latest?.revision === revision && latest.root === root && latest.solution.at(path);
  return instance ? levelOf(instance) : null;
};

export function rootOf(model: Model, name: string): Component {
  const root = model.components.get(name);
  if (!root) throw new Error(`The model has no component '${name}'.`);
  return root;
}
