import { setTimeout } from 'node:timers/promises';
import type { FrontStatus } from '@core/contract/front';
import type { Model, Objective } from '@core/model/model';
import { decide, type DecideOptions } from '../consistency/decide';
import { TUNING } from '../consistency/tuning';
import { bestFirst, type Design } from './design';
import { type Front, frontBySolver, type OptimizeOptions } from './front-by-solver';
import { tabulate } from './tabulate';

/** Tables have nothing to show until they are done, so the solver joins them after this long. */
const HEAD_START_MS = 2_500;

/** Where the tables win there is no status: their front is whole. */
type Outcome = Pick<Front, 'designs'> & Partial<Front>;

/** The Pareto front of one or more objectives. `model` must have no errors. */
export async function optimize(
  model: Model,
  root: string,
  objectives: readonly Objective[],
  options: OptimizeOptions,
  headStart = HEAD_START_MS,
): Promise<Front> {
  const designs = new Map<string, Design>();
  const onDesign = (design: Design): void => {
    const key = design.vector.map((value) => value.toFraction()).join();
    if (designs.has(key)) return;
    designs.set(key, design);
    options.onDesign?.(design);
  };
  const outcome = await race(model, root, objectives, { ...options, onDesign }, headStart);
  bestFirst(outcome.designs, objectives).forEach(onDesign);
  const status = outcome.status ?? (await statusOfWhole(designs.size, model, root, options));
  return { designs: [...designs.values()], status };
}

async function race(
  model: Model,
  root: string,
  objectives: readonly Objective[],
  options: OptimizeOptions,
  headStart: number,
): Promise<Outcome> {
  const over = new AbortController();
  const signal = AbortSignal.any([options.signal, over.signal]);
  let searching: Promise<Front> | undefined;
  try {
    const tabulating = tabulate(model, root, objectives, signal);
    const waiting = setTimeout(headStart, undefined, { signal }).catch(() => undefined);
    const early = await Promise.race([tabulating, waiting.then(() => 'slow' as const)]);
    if (!early) return await frontBySolver(model, root, objectives, options);
    if (early !== 'slow') return { designs: early };

    // Tables for the solver's own questions would only take time from those that are at work.
    const usual = options.tuning ?? TUNING;
    const tuning = { ...usual, tablesAfter: Infinity };
    const byTables = tabulating.then<Outcome>((designs) => {
      tuning.tablesAfter = usual.tablesAfter;
      return designs ? { designs } : search;
    });
    const search = frontBySolver(model, root, objectives, { ...options, signal, tuning });
    searching = search;
    const bySolver = search.then((front) => (front.status.stoppedBy ? byTables : front));
    return await Promise.race([byTables, bySolver]);
  } finally {
    over.abort();
    // The solver takes one query at a time.
    await searching;
  }
}

async function statusOfWhole(
  points: number,
  model: Model,
  root: string,
  options: DecideOptions,
): Promise<FrontStatus> {
  const finite = { unbounded: [], approached: [], isEndless: false };
  if (points > 0) return { ...finite, isConsistent: true };
  // There may still be solutions, which all lack an objective.
  const verdict = await decide(model, root, options);
  return verdict.kind === 'unknown'
    ? { ...finite, stoppedBy: { reason: verdict.reason, detail: verdict.detail } }
    : { ...finite, isConsistent: verdict.kind === 'consistent' };
}
