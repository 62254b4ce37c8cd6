import { setImmediate } from 'node:timers/promises';
import type { Model, Objective } from '@core/model/model';
import { Instance } from '@core/solution/instance';
import { Rechecker } from '@core/solution/recheck';
import { tableFront } from '../tables/table-front';
import { type Design, designOf } from './design';

const DESIGNS_BETWEEN_PAUSES = 100;

/** The whole front by the table strategy, each design rechecked; nothing where tables cannot tell. */
export async function tabulate(
  model: Model,
  root: string,
  objectives: readonly Pick<Objective, 'goal' | 'expression'>[],
  signal: AbortSignal,
): Promise<Design[] | undefined> {
  const witnesses = await tableFront(model, root, objectives, signal);
  if (!witnesses) return undefined;
  const rechecker = new Rechecker();
  const designs: Design[] = [];
  for (const witness of witnesses) {
    const solution = new Instance(model, witness);
    const result = rechecker.check(solution);
    const design = result.kind === 'sound' && designOf({ solution, ...result }, objectives);
    if (!design || signal.aborted) return undefined;
    designs.push({
      ...design,
      // An instance holds on to all that is visited below it, which over a front is a great deal.
      get solution() {
        return new Instance(model, witness);
      },
    });
    if (designs.length % DESIGNS_BETWEEN_PAUSES === 0) await setImmediate();
  }
  return designs;
}
