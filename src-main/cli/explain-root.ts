import { suspectsOf } from '@core/contract/conflict';
import { explain } from '../analysis/explain/explain';
import type { Groundwork } from '../analysis/explain/inquiry';
import { findRepairs } from '../analysis/explain/repairs';
import { allowanceOf } from '../analysis/explain/allowance';
import type { Job } from './analyse-files';
import type { ModelOptions, SolverOptions } from './common-options';
import { conflictJson, conflictText, repairsJson, repairsText } from './show-conflict';

export interface ExplainOptions extends ModelOptions, SolverOptions {
  /** In seconds. */
  readonly explain?: number;
}

/** Prints the conflict of an inconsistent root, then its repairs, and gives both as JSON. */
export async function explainRoot(
  { loaded: { compilation }, name: root, solver }: Job,
  options: ExplainOptions,
  groundwork: Groundwork,
  print: (text: string) => void,
): Promise<object> {
  const pins = (options.pin ?? []).map(([path, value]) => ({ path, value }));
  const question = { compilation, root, pins };
  const allowance = allowanceOf(options.timeout, options.explain);
  const tools = {
    solver,
    ...groundwork,
    signal: new AbortController().signal,
    isThorough: options.explain !== undefined,
  };

  const conflict = await explain(question, { ...tools, milliseconds: allowance.conflict });
  print(`\n${conflictText(compilation, conflict)}\n`);
  const repairs = await findRepairs(question, suspectsOf(conflict), {
    ...tools,
    milliseconds: allowance.repairs,
  });
  print(`${repairsText(compilation, repairs)}\n`);
  return { conflict: conflictJson(compilation, conflict), ...repairsJson(compilation, repairs) };
}
