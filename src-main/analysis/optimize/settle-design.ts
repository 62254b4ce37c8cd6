import { constant } from '@core/model/expression';
import type { Model, Objective } from '@core/model/model';
import type { DecideOptions } from '../consistency/decide';
import { comparison } from '../explore/predicates';
import { settle, type Settled } from '../explore/settle';
import { Solutions } from '../explore/solutions';
import type { Design } from './design';

/** Settles a design for showing, without moving it off its point. */
export function settleDesign(
  model: Model,
  objectives: readonly Objective[],
  design: Design,
  options: DecideOptions,
): Promise<Settled> {
  const atPoint = new Solutions(model, design.solution.component.name, options).where(
    ...objectives.map(({ expression }, at) =>
      comparison(expression, '=', constant(design.vector[at]!)),
    ),
  );
  return settle(atPoint.add({ kind: 'consistent', ...design }), options);
}
