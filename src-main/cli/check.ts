import Fraction from 'fraction.js';
import { treeLimit } from '@core/model/tree-size';
import { unservedText, UNSETTLED } from '@core/solution/listing';
import { valueJson } from '@core/model/value';
import { decide, type DecideOptions } from '../analysis/consistency/decide';
import { SummaryStore } from '../analysis/consistency/summary-store';
import { FreeValues } from '../analysis/explore/free-values';
import { settle } from '../analysis/explore/settle';
import type { Consistent } from '../analysis/explore/solutions';
import { analyseFiles, type Job, type RootReport } from './analyse-files';
import { UsageError } from './exit';
import type { ExplainOptions } from './explain-root';
import { freeInText, freeJson, solutionJson, solutionText } from './show-solution';

interface CheckOptions extends ExplainOptions {
  readonly engine?: 'summaries' | 'whole';
  readonly at?: string;
  readonly quiet?: boolean;
}

export function check(files: readonly string[], options: CheckOptions): Promise<void> {
  const summaries = new SummaryStore();
  return analyseFiles(files, options, (job) => checkRoot(job, options, summaries));
}

async function checkRoot(
  job: Job,
  options: CheckOptions,
  summaries: SummaryStore,
): Promise<RootReport> {
  const { model, name, solver, signal } = job;
  const { engine, at = '', quiet } = options;
  const tooLarge = engine === 'whole' && treeLimit(model, model.components.get(name)!);
  if (tooLarge) return { verdict: 'invalid', diagnostics: [tooLarge] };
  const start = performance.now();
  const verdict = await decide(model, name, { solver, signal, engine, summaries });
  if (verdict.kind === 'inconsistent') {
    const groundwork = { summaries, verdictMilliseconds: performance.now() - start };
    const sequel: RootReport['sequel'] = async (print) =>
      (await import('./explain-root')).explainRoot(job, options, groundwork, print);
    return { verdict: 'inconsistent', sequel: quiet ? undefined : sequel };
  }
  if (verdict.kind === 'unknown') {
    const { reason, detail } = verdict;
    return { verdict: 'unknown', remark: `${reason}: ${detail}`, json: () => ({ reason, detail }) };
  }
  if (!verdict.solution.at(at.normalize()))
    throw new UsageError(`'${name}' is consistent, but its solution has no instance '${at}'.`);
  return reportSolution(verdict, options, { solver, signal, engine });
}

async function reportSolution(
  verdict: Consistent,
  { at = '', quiet, json }: CheckOptions,
  means: DecideOptions,
): Promise<RootReport> {
  const { openNeeds } = verdict;
  const report: RootReport = {
    verdict: 'consistent',
    remark: openNeeds > 0n ? unservedText(openNeeds) : undefined,
  };
  const settled = quiet ? undefined : await settle(verdict, means);
  const top = (settled ?? verdict).solution.at(at.normalize())!;
  if (!json) {
    const ranges = settled && (await freeInText(settled, top, means));
    const caveat = settled?.isSettled ? '' : `\n${UNSETTLED}`;
    return { ...report, text: () => solutionText(top, ranges) + caveat };
  }
  const free = settled && (await new FreeValues(settled, [top.path], means).qualities());
  return {
    ...report,
    json: () => ({
      ...solutionJson(top),
      openNeedCount: valueJson(new Fraction(openNeeds)),
      settled: settled?.isSettled ?? false,
      free: free && freeJson(free),
    }),
  };
}
