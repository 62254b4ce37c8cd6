import { type Expression, type ValueExpression, visitExpression } from '../model/expression';

/** A value as a component's statement names it, or a field as its type's statement does. */
export type Variable = ValueExpression | Extract<Expression, { kind: 'field' }>;

export interface Equation {
  /** What stands alone on a side, the left first. */
  readonly subjects: readonly Variable[];
  readonly variables: readonly Variable[];
}

/** Those that the predicate may demand, even if only as an option or under a condition. */
export function equationsIn(predicate: Expression): Equation[] {
  switch (predicate.kind) {
    case 'all':
    case 'any':
      return predicate.operands.flatMap(equationsIn);
    case 'implies':
      return equationsIn(predicate.consequence);
    case 'compare':
      return predicate.comparator === '=' ? [equation(predicate.left, predicate.right)] : [];
    case 'among':
      return [{ ...equation(predicate.subject), variables: variablesIn(predicate) }];
    case 'not':
      return isVariable(predicate.operand) ? [equation(predicate.operand)] : [];
    default:
      return isVariable(predicate) ? [equation(predicate)] : [];
  }
}

export function variablesIn(expression: Expression): Variable[] {
  const variables: Variable[] = [];
  visitExpression(expression, (part) => isVariable(part) && variables.push(part));
  return variables;
}

function equation(...sides: Expression[]): Equation {
  return { subjects: sides.filter(isVariable), variables: sides.flatMap(variablesIn) };
}

function isVariable(expression: Expression): expression is Variable {
  return expression.kind === 'value' || expression.kind === 'field';
}
