import Fraction from 'fraction.js';
import { treeLimit } from '@core/model/tree-size';
import { unservedText } from '@core/solution/listing';
import { decide } from '../analysis/consistency/decide';
import { SummaryStore } from '../analysis/consistency/summary-store';
import { analyseFiles, type Job, type RootReport } from './analyse-files';
import type { ModelOptions, SolverOptions } from './common-options';
import { UsageError } from './exit';
import { solutionJson, solutionText, valueJson } from './show-solution';

interface CheckOptions extends ModelOptions, SolverOptions {
  readonly engine?: 'summaries' | 'whole';
  readonly at?: string;
  readonly quiet?: boolean;
}

export function check(files: readonly string[], options: CheckOptions): Promise<void> {
  const summaries = new SummaryStore();
  return analyseFiles(files, options, (job) => checkRoot(job, options, summaries));
}

async function checkRoot(
  { model, name, solver, signal }: Job,
  { engine, at = '' }: CheckOptions,
  summaries: SummaryStore,
): Promise<RootReport> {
  const tooLarge = engine === 'whole' && treeLimit(model, model.components.get(name)!);
  if (tooLarge) return { verdict: 'invalid', diagnostics: [tooLarge] };
  const verdict = await decide(model, name, { solver, signal, engine, summaries });
  if (verdict.kind === 'inconsistent') return { verdict: 'inconsistent' };
  if (verdict.kind === 'unknown') {
    const { reason, detail } = verdict;
    return { verdict: 'unknown', remark: `${reason}: ${detail}`, json: () => ({ reason, detail }) };
  }
  const top = verdict.solution.at(at.normalize());
  if (!top)
    throw new UsageError(`'${name}' is consistent, but its solution has no instance '${at}'.`);
  return {
    verdict: 'consistent',
    remark: verdict.openNeeds > 0n ? unservedText(verdict.openNeeds) : undefined,
    json: () => ({
      ...solutionJson(top),
      openNeedCount: valueJson(new Fraction(verdict.openNeeds)),
    }),
    text: () => solutionText(top),
  };
}
