import { constant, type Expression } from '@core/model/expression';
import type { Value } from '@core/model/value';
import { isEnumeration, isNumeric } from '@core/model/value-type';
import { comparison } from './predicates';
import { rangeText } from './range-text';
import { onlyValue, type Range, rangesOf } from './ranges';
import type { Solutions } from './solutions';

/** What else a value could be. */
export type Freedom =
  | ({ readonly kind: 'range' } & Range)
  | { readonly kind: 'among'; readonly values: readonly Value[] }
  /** It is a string that could be another, or it was not shown to be fixed. */
  | { readonly kind: 'example' };

export const EXAMPLE: Freedom = { kind: 'example' };

/** Nothing for an expression that has one value in all the solutions, of which one must be known. */
export async function freedomsOf(
  solutions: Solutions,
  expressions: readonly Expression[],
): Promise<(Freedom | undefined)[]> {
  const numbers = expressions.filter(({ sort }) => isNumeric(sort));
  const ranges = await rangesOf(solutions, numbers);
  const freedoms = new Map(numbers.map((it, at) => [it, freedomIn(ranges[at]!)]));
  for (const expression of expressions) {
    if (!freedoms.has(expression)) freedoms.set(expression, await choices(solutions, expression));
  }
  return expressions.map((expression) => freedoms.get(expression));
}

/** Such as `2 to 7.5`, `basic or good` or `e.g. 3`, where `value` is that of the solution. */
export function freedomText(
  freedom: Freedom,
  value: Value,
  spell: (value: Value) => string,
): string {
  if (freedom.kind === 'range') return rangeText(freedom, spell);
  return freedom.kind === 'among' ? freedom.values.map(spell).join(' or ') : `e.g. ${spell(value)}`;
}

function freedomIn(range: Range): Freedom | undefined {
  if (onlyValue(range)) return undefined;
  const isLost = range.min.kind === 'unknown' && range.max.kind === 'unknown';
  return isLost ? EXAMPLE : { kind: 'range', ...range };
}

async function choices(solutions: Solutions, expression: Expression): Promise<Freedom | undefined> {
  const { sort } = expression;
  const found = [solutions.known[0]!.evaluator.value(expression) as Value];
  for (;;) {
    const others = found.map((it) => comparison(expression, '!=', constant(it)));
    const verdict = await solutions.find(...others);
    if (verdict.kind === 'inconsistent') break;
    if (verdict.kind === 'unknown' || sort === 'string') return EXAMPLE;
    const { evaluator } = solutions.known.find((it) => it.verdict === verdict)!;
    found.push(evaluator.value(expression) as Value);
  }
  const all: readonly Value[] = isEnumeration(sort) ? sort.literals : [false, true];
  const values = all.filter((value) => found.includes(value));
  return found.length > 1 ? { kind: 'among', values } : undefined;
}
