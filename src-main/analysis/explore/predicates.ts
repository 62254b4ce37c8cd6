import type { Expression } from '@core/model/expression';
import type { Comparator } from '@core/syntax/ast';

export function comparison(
  left: Expression,
  comparator: Comparator,
  right: Expression,
): Expression {
  return { kind: 'compare', sort: 'boolean', comparator, left, right };
}

/** Holds where the expression names nothing absent and divides by no zero. */
export function hasValue(expression: Expression): Expression {
  return comparison(expression, '=', expression);
}

export function negation(operand: Expression): Expression {
  return { kind: 'not', sort: 'boolean', operand };
}
