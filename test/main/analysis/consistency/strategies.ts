import { withPins } from '@core/model/pins';
import { linksOf, listInstances, openNeedsOf } from '@core/solution/listing';
import { decide } from '../../../../src-main/analysis/consistency/decide';
import { TUNING } from '../../../../src-main/analysis/consistency/tuning';
import { validModel } from '../../../core/compile-text';
import { textOf } from '../../../oracle/description';

export const WHOLE = { engine: 'whole' };

/** Small trees are normally solved whole, so this makes the summary strategy really run. */
export const bySummaries = (tuning = {}) => ({
  engine: 'summaries',
  tuning: { ...TUNING, smallRoot: 0, smallPart: 0, ...tuning },
});

export const decideWith = (solver, model, root, strategy) =>
  decide(model, root, { solver, signal: AbortSignal.timeout(60_000), ...strategy });

export const modelOf = ({ text, pins }) => withPins(validModel(text), 'S0', pins);

/** A solution in the oracle's form. */
export function listed(root) {
  const { instances } = listInstances(root, Infinity);
  const values = instances.flatMap(({ path, witness }) =>
    [...witness.values].map(([key, value]) => [path ? `${path}.${key}` : key, textOf(value)]),
  );
  return {
    configurations: Object.fromEntries(instances.map((at) => [at.path, at.configuration.name])),
    values: Object.fromEntries(values),
    links: linksOf(instances),
    openNeeds: openNeedsOf(instances),
  };
}
