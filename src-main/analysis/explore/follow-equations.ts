import type { Model } from '@core/model/model';
import { Evaluator } from '@core/solution/evaluate';
import { Instance } from '@core/solution/instance';
import type { Witness } from '@core/solution/witness';

/** Gives each own value what its equation says, so that totals follow their parts. A guess, to be rechecked. */
export function followEquations(model: Model, draft: Witness): Witness {
  const values = new Map(draft.values);
  const witness = { ...draft, values };
  const instance = new Instance(model, witness);
  const evaluator = new Evaluator(instance);
  for (const { predicate } of instance.bodies.flatMap(({ statements }) => statements)) {
    if (predicate.kind !== 'compare' || predicate.comparator !== '=') continue;
    const { left, right } = predicate;
    if (left.kind !== 'value' || left.steps.length > 0 || !values.has(left.key)) continue;
    const value = evaluator.value(right);
    if (typeof value !== 'symbol') values.set(left.key, value);
  }
  return witness;
}
