import type { FrontStatus } from '@core/contract/front';
import type { Model, Objective } from '@core/model/model';
import { exactText, roundedText } from '@core/model/value';
import { decide, type DecideOptions } from '../consistency/decide';
import { Solutions } from '../explore/solutions';
import { bestFirst, type Design, designOf } from './design';
import { FrontSearch, Stopped } from './front-search';
import { tabulate } from './tabulate';

export interface Front {
  /** One for each optimal vector, in the order of finding. */
  readonly designs: readonly Design[];
  readonly status: FrontStatus;
}

export interface OptimizeOptions extends DecideOptions {
  /** Hears of each design as soon as it is found. */
  onDesign?(design: Design): void;
}

/** The Pareto front of one or more objectives. `model` must have no errors. */
export async function optimize(
  model: Model,
  root: string,
  objectives: readonly Objective[],
  options: OptimizeOptions,
): Promise<Front> {
  const tabulated = await tabulate(model, root, objectives, options.signal);
  if (!tabulated) return searchFront(model, root, objectives, options);
  const designs = bestFirst(tabulated, objectives);
  for (const design of designs) options.onDesign?.(design);
  const status = { unbounded: [], approached: [], isEndless: false };
  if (designs.length > 0) return { designs, status: { ...status, isConsistent: true } };

  // There may still be solutions, which all lack an objective.
  const verdict = await decide(model, root, options);
  const outcome =
    verdict.kind === 'unknown'
      ? { stoppedBy: { reason: verdict.reason, detail: verdict.detail } }
      : { isConsistent: verdict.kind === 'consistent' };
  return { designs, status: { ...status, ...outcome } };
}

/** The same by the solver alone, a point at a time. */
export async function searchFront(
  model: Model,
  root: string,
  objectives: readonly Objective[],
  options: OptimizeOptions,
): Promise<Front> {
  const designs: Design[] = [];
  const keep = (design: Design): void => {
    designs.push(design);
    options.onDesign?.(design);
  };
  const solutions = new Solutions(model, root, options);
  const search = new FrontSearch(solutions, objectives, (point) =>
    keep(designOf(point, objectives)!),
  );
  try {
    await search.run();
    const isConsistent = search.extremes.length > 0 || (await hasAny(solutions));
    return { designs, status: { ...endsOf(search, objectives), isConsistent } };
  } catch (error) {
    if (!(error instanceof Stopped)) throw error;
    const { reason, detail, best } = error.answer;
    const isUnproven = designs.length === 0 && !search.isEndless && !!best;
    if (isUnproven) keep(designOf(best, objectives)!);
    const status = { ...endsOf(search, objectives), stoppedBy: { reason, detail }, isUnproven };
    return { designs, status };
  }
}

async function hasAny(solutions: Solutions): Promise<boolean> {
  const verdict = await solutions.find();
  if (verdict.kind === 'unknown') throw new Stopped(verdict);
  return verdict.kind === 'consistent';
}

function endsOf(
  { extremes, isEndless }: FrontSearch,
  objectives: readonly Objective[],
): FrontStatus {
  const unbounded = [...extremes.keys()].filter((at) => extremes[at]!.kind === 'unbounded');
  const approached = extremes.flatMap((extreme, objective) => {
    if (extreme.kind !== 'open') return [];
    const value = objectives[objective]!.goal === 'minimize' ? extreme.value : extreme.value.neg();
    return [{ objective, limit: { text: roundedText(value), exact: exactText(value) } }];
  });
  return { unbounded, approached, isEndless };
}
