import { constantOf, type Formula } from '@core/behavior/formula';
import { FIXED, type Stage } from './stage';

/**
 * Says that a weighted sum never rises above its initial value, as when a counter keeps up with
 * the elements at some location. No finite set of cubes can say that. The weights of elements are
 * not negative, and 0 at the start, so what holds of all elements holds of any few of them.
 */
export interface Tally {
  readonly terms: readonly TallyTerm[];
  readonly bound: number;
}

export interface Column {
  /** Of the smallest stage. An element's cell stands for that of every element. */
  readonly cell: number;
  /** It counts 1 there. Absent for a variable, which counts its value. */
  readonly location?: number;
}

export interface TallyTerm extends Column {
  readonly weight: number;
}

/** Over the elements of a stage. */
export function sumOf({ terms }: Tally, stage: Stage, smallest: Stage): Formula {
  const operands = terms.flatMap(({ cell, location, weight }) =>
    copiesOf(cell, stage, smallest).map((copy): Formula => {
      const counted: Formula =
        location === undefined
          ? { kind: 'variable', variable: stage.variableOf(copy) }
          : { kind: 'at', automaton: copy, locations: [location] };
      return { kind: '*', operands: [constantOf(weight), counted] };
    }),
  );
  return { kind: '+', operands };
}

/** True of any elements of any reachable state. */
export function tallyFormula(tally: Tally, stage: Stage, smallest: Stage): Formula {
  const operands = [sumOf(tally, stage, smallest), constantOf(tally.bound)] as const;
  return { kind: 'compare', relation: '<=', operands };
}

/** The cells of a stage that one of the smallest stands for. */
export function copiesOf(cell: number, stage: Stage, smallest: Stage): number[] {
  const owner = smallest.owners[cell]!;
  if (owner === FIXED) return [smallest.counterpart(cell, stage, FIXED)];
  return stage.elements.flatMap(({ array }, element) =>
    array === owner ? smallest.counterpart(cell, stage, element) : [],
  );
}
