import type Fraction from 'fraction.js';
import type { Objective } from '@core/model/model';
import { Evaluator } from '@core/solution/evaluate';
import type { Instance } from '@core/solution/instance';

/** A solution in which every objective has a value. */
export interface Design {
  readonly vector: readonly Fraction[];
  readonly solution: Instance;
  readonly openNeeds: bigint;
}

/** Nothing if the solution lacks an objective. */
export function designOf(
  { solution, openNeeds }: Omit<Design, 'vector'>,
  objectives: readonly Pick<Objective, 'goal' | 'expression'>[],
): Design | undefined {
  const evaluator = new Evaluator(solution);
  const vector = objectives.map(({ expression }) => evaluator.value(expression));
  const hasAll = vector.every((value) => typeof value === 'object');
  return hasAll ? { vector, solution, openNeeds } : undefined;
}

/** The best in the first objective comes first; the others break ties. */
export function bestFirst(designs: readonly Design[], objectives: readonly Objective[]): Design[] {
  return designs.toSorted((a, b) => {
    for (const [at, { goal }] of objectives.entries()) {
      const order = a.vector[at]!.compare(b.vector[at]!);
      if (order !== 0) return goal === 'minimize' ? order : -order;
    }
    return 0;
  });
}
