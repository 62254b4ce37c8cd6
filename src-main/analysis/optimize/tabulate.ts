import { setImmediate } from 'node:timers/promises';
import type { Model, Objective } from '@core/model/model';
import { Instance } from '@core/solution/instance';
import { recheck } from '@core/solution/recheck';
import { tableFront } from '../tables/table-front';
import { type Design, designOf } from './design';

const DESIGNS_BETWEEN_PAUSES = 100;

/** The whole front by the table strategy, each design rechecked; nothing where tables cannot tell. */
export async function tabulate(
  model: Model,
  root: string,
  objectives: readonly Objective[],
  signal: AbortSignal,
): Promise<Design[] | undefined> {
  const witnesses = await tableFront(model, root, objectives, signal);
  if (!witnesses) return undefined;
  const designs: Design[] = [];
  for (const witness of witnesses) {
    const solution = new Instance(model, witness);
    const result = recheck(solution);
    const design = result.kind === 'sound' && designOf({ solution, ...result }, objectives);
    if (!design || signal.aborted) return undefined;
    if (designs.push(design) % DESIGNS_BETWEEN_PAUSES === 0) await setImmediate();
  }
  return designs;
}
