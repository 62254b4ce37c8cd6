import type { Model } from '@core/model/model';
import { TreeSizes } from '@core/model/tree-size';
import { Instance } from '@core/solution/instance';
import { Rechecker } from '@core/solution/recheck';
import type { Solver, Unknown } from '../../smt/solver';
import { type Finding, Search } from './search';
import { StallWatch } from './stall-watch';
import { SummaryStore } from './summary-store';
import { TUNING, type Tuning } from './tuning';

export type Verdict =
  | { readonly kind: 'consistent'; readonly solution: Instance; readonly openNeeds: bigint }
  | { readonly kind: 'inconsistent' }
  | Unknown;

export interface DecideOptions {
  readonly solver: Solver;
  /** Carries the deadline too. */
  readonly signal: AbortSignal;
  readonly engine?: 'summaries' | 'whole';
  readonly tuning?: Tuning;
  /** Kept by a caller that decides several roots, or a model as it is edited. */
  readonly summaries?: SummaryStore;
}

/** `model` must have no errors. A solution that the evaluator refuses is no verdict. */
export async function decide(
  model: Model,
  rootName: string,
  options: DecideOptions,
  /** One that is handed in has seen only models that differ from this one in their root. */
  rechecker = new Rechecker(),
): Promise<Verdict> {
  const finding = await (options.engine === 'whole' ? find : race)(model, rootName, options);
  if (finding.kind === 'unknown') return finding;
  if (finding.kind !== 'witness') return { kind: 'inconsistent' };
  const solution = new Instance(model, finding.witness);
  const result = rechecker.check(solution);
  if (result.kind === 'sound') return { kind: 'consistent', solution, openNeeds: result.openNeeds };
  return {
    kind: 'unknown',
    reason: 'solver-failed',
    detail: `The solver's solution is wrong: ${result.fault}.`,
  };
}

/** Most models are decided at once; one that keeps the solver waiting goes to the tables as well. */
async function race(model: Model, rootName: string, options: DecideOptions): Promise<Finding> {
  const over = new AbortController();
  const signal = AbortSignal.any([options.signal, over.signal]);
  const solver = new StallWatch(options.solver);
  const searching = find(model, rootName, { ...options, solver, signal });
  const { parts } = new TreeSizes(model).of(model.components.get(rootName)!);
  const { tablesAfter } = options.tuning ?? TUNING;
  try {
    const early = await Promise.race([searching, solver.stalled(tablesAfter, parts, signal)]);
    if (early && (early.kind !== 'unknown' || early.reason !== 'solver-gave-up')) return early;
    if (signal.aborted) return await searching;
    const { tableFront } = await import('../tables/table-front');
    const tabulating = tableFront(model, rootName, [], signal).then(
      (front): Finding | Promise<Finding> => {
        if (!front) return searching;
        return front[0] ? { kind: 'witness', witness: front[0] } : { kind: 'infeasible' };
      },
    );
    const first = await Promise.race([searching, tabulating]);
    return first.kind === 'unknown' && first.reason === 'solver-gave-up' ? await tabulating : first;
  } finally {
    over.abort();
    // The solver takes one query at a time.
    await searching;
  }
}

async function find(
  model: Model,
  rootName: string,
  {
    solver,
    signal,
    engine = 'summaries',
    tuning = TUNING,
    summaries = new SummaryStore(),
  }: DecideOptions,
): Promise<Finding> {
  const root = model.components.get(rootName)!;
  const search = new Search(model, root.isClosed, solver, signal, tuning, summaries);
  const tooLarge = search.sizes.refusal(root);
  if (engine === 'whole') {
    return tooLarge
      ? { kind: 'unknown', reason: 'solver-gave-up', detail: tooLarge }
      : search.whole(root);
  }
  const finding = await search.bySummaries(root);
  const isStuck =
    finding.kind === 'unknown' && ['no-assumptions', 'solver-gave-up'].includes(finding.reason);
  const wasWhole = search.sizes.of(root).parts <= tuning.smallRoot;
  return isStuck && !wasWhole && !tooLarge ? search.whole(root) : finding;
}
