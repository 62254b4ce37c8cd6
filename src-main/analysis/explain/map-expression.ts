import { type Expression, operandsOf, type Place } from '@core/model/expression';
import type { Way } from './whereabouts';

/** The expression with other operands, given in the order of `operandsOf`. */
export function withOperands(expression: Expression, operands: readonly Expression[]): Expression {
  const [first, second] = operands as [Expression, Expression];
  switch (expression.kind) {
    case 'compare':
      return { ...expression, left: first, right: second };
    case 'implies':
      return { ...expression, condition: first, consequence: second };
    case 'among':
      return { ...expression, subject: first, operands: operands.slice(1) };
    default:
      if ('operands' in expression) return { ...expression, operands };
      return 'operand' in expression ? { ...expression, operand: first } : expression;
  }
}

/** What an expression of the instance at the end of `way` is, seen from the root. */
export function fromRoot(way: Way, expression: Expression): Expression {
  const moved = (place: Place): Place => ({ ...place, steps: [...way, ...place.steps] });
  if ('steps' in expression) return { ...expression, steps: [...way, ...expression.steps] };
  if (expression.kind === 'used') return { ...expression, port: moved(expression.port) };
  if ('consumer' in expression) {
    const { consumer, provider } = expression;
    return { ...expression, consumer: moved(consumer), provider: moved(provider) };
  }
  return withOperands(
    expression,
    operandsOf(expression).map((operand) => fromRoot(way, operand)),
  );
}
