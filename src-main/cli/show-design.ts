import { joinPath } from '@core/model/expression';
import { exactText, type Value } from '@core/model/value';
import { listInstances } from '@core/solution/listing';
import type { DecideOptions } from '../analysis/consistency/decide';
import { FreeValues } from '../analysis/explore/free-values';
import { freedomText } from '../analysis/explore/freedom';
import type { Settled } from '../analysis/explore/settle';
import { freeInText, freeJson, MOST_IN_JSON, solutionJson, solutionText } from './show-solution';

/** What `--values` adds to a point, in each format. */
export const DETAILS = {
  async json(settled: Settled, means: DecideOptions): Promise<object> {
    const free = await new FreeValues(settled, [''], means).qualities();
    return {
      ...solutionJson(settled.solution),
      settled: settled.isSettled,
      free: freeJson(free),
    };
  },

  async text(settled: Settled, means: DecideOptions): Promise<string> {
    return solutionText(settled.solution, await freeInText(settled, settled.solution, means));
  },

  async csv(settled: Settled, means: DecideOptions): Promise<Map<string, Value>> {
    const values = new Map<string, Value>();
    for (const { path, witness } of listInstances(settled.solution, MOST_IN_JSON).instances) {
      witness.values.forEach((value, key) => values.set(joinPath(path, key), value));
    }
    for (const [path, freedom] of await freeInText(settled, settled.solution, means)) {
      values.set(path, freedomText(freedom, values.get(path)!, exactText));
    }
    return values;
  },
};
