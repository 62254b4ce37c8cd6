import type Fraction from 'fraction.js';
import { constant, type Expression } from '@core/model/expression';
import { roundedText, type Value } from '@core/model/value';
import { Evaluator, isValue } from '@core/solution/evaluate';
import { extremum } from '../explore/extremum';
import { comparison, hasValue } from '../explore/predicates';
import type { Solutions } from '../explore/solutions';
import { COMPARISON_WORDS } from './wording';

export interface Bound {
  readonly value: Fraction;
  readonly goal: 'minimize' | 'maximize';
  /** No solution reaches it. */
  readonly isOpen: boolean;
  /** Every solution has just this value. */
  readonly isFixed: boolean;
}

/** Why one number is never at or below another: their bounds or, if they move together, the gap. */
export type Clash =
  | { readonly kind: 'bounds'; readonly floor: Bound; readonly ceiling: Bound }
  | { readonly kind: 'gap'; readonly gap: Bound };

const MOST_VALUES = 4;

/** Shows that no solution has `low <= high` (or `<`), if that is so. */
export async function clashOf(
  solutions: Solutions,
  low: Expression,
  comparator: '<' | '<=',
  high: Expression,
): Promise<Clash | undefined> {
  const counterexample = await solutions.find(comparison(low, comparator, high));
  if (counterexample.kind !== 'inconsistent') return undefined;
  const both = solutions.where(hasValue(low), hasValue(high));
  const floor = await boundOf(both, 'minimize', low);
  const ceiling = floor && (await boundOf(both, 'maximize', high));
  if (floor && ceiling) {
    const mayTouch = comparator === '<' || floor.isOpen || ceiling.isOpen;
    if (mayTouch ? floor.value.gte(ceiling.value) : floor.value.gt(ceiling.value))
      return { kind: 'bounds', floor, ceiling };
  }
  const sort = low.sort === 'real' ? low.sort : high.sort;
  const difference = { kind: 'arithmetic', sort, operators: ['-'], operands: [low, high] } as const;
  const gap = await boundOf(both, 'minimize', difference);
  return gap && gap.value.gt(0) ? { kind: 'gap', gap } : undefined;
}

/** `at least 960`, or just `960` for a fixed value. */
export function boundText({ value, goal, isOpen, isFixed }: Bound): string {
  const side = goal === 'minimize' ? '>' : '<';
  return (
    COMPARISON_WORDS[isFixed ? '=' : isOpen ? side : (`${side}=` as const)] + roundedText(value)
  );
}

/** All values that an expression can take, if they are few enough to name. */
export async function fewValuesOf(
  solutions: Solutions,
  expression: Expression,
): Promise<Value[] | undefined> {
  const values: Value[] = [];
  while (values.length <= MOST_VALUES) {
    const others = values.map((value) => comparison(expression, '!=', constant(value)));
    const verdict = await solutions.find(hasValue(expression), ...others);
    if (verdict.kind !== 'consistent') return verdict.kind === 'unknown' ? undefined : values;
    const value = new Evaluator(verdict.solution).value(expression);
    if (!isValue(value)) return undefined;
    values.push(value);
  }
  return undefined;
}

/** Numbers in their order. */
export function valueTexts(values: readonly Value[]): string[] {
  return values
    .toSorted((a, b) => (typeof a === 'object' ? a.compare(b as Fraction) : a < b ? -1 : 1))
    .map(roundedText);
}

async function boundOf(
  solutions: Solutions,
  goal: Bound['goal'],
  expression: Expression,
): Promise<Bound | undefined> {
  if (expression.kind === 'constant')
    return { value: expression.value as Fraction, goal, isOpen: false, isFixed: true };
  const found = await extremum(solutions, goal, expression);
  if (!('value' in found)) return undefined;
  const other = await solutions.find(comparison(expression, '!=', constant(found.value)));
  const isFixed = other.kind === 'inconsistent';
  return { value: found.value, goal, isOpen: found.kind === 'open', isFixed };
}
