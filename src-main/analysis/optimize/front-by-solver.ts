import type { FrontStatus } from '@core/contract/front';
import type { Model, Objective } from '@core/model/model';
import { exactText, roundedText } from '@core/model/value';
import type { DecideOptions } from '../consistency/decide';
import { Solutions } from '../explore/solutions';
import { type Design, designOf } from './design';
import { FrontSearch, Stopped } from './front-search';

export interface Front {
  /** One for each optimal vector, in the order of finding. */
  readonly designs: readonly Design[];
  readonly status: FrontStatus;
}

export interface OptimizeOptions extends DecideOptions {
  /** Hears of each design as soon as it is found. */
  onDesign?(design: Design): void;
}

/** Finds a front a point at a time. `onDesign` hears only of those that are proved optimal. */
export async function frontBySolver(
  model: Model,
  root: string,
  objectives: readonly Objective[],
  options: OptimizeOptions,
): Promise<Front> {
  const designs: Design[] = [];
  const solutions = new Solutions(model, root, options);
  const search = new FrontSearch(solutions, objectives, (point) => {
    designs.push(designOf(point, objectives)!);
    options.onDesign?.(designs.at(-1)!);
  });
  try {
    await search.run();
    const isConsistent = search.extremes.length > 0 || (await hasAny(solutions));
    return { designs, status: { ...endsOf(search, objectives), isConsistent } };
  } catch (error) {
    if (!(error instanceof Stopped)) throw error;
    const { reason, detail, best } = error.answer;
    const isUnproven = designs.length === 0 && !search.isEndless && !!best;
    if (isUnproven) designs.push(designOf(best, objectives)!);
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
