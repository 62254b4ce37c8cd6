import type { Arithmetic, Expression } from '@core/model/expression';
import { isNumber } from '@core/model/value';
import type { Sort } from '@core/model/value-type';
import type { Refuse } from './refusal';
import { memberName, plus, symbol } from './symbols';

export interface Context {
  readonly refuse: Refuse;
  /** In a port type's constraint, the name of that field of the port at hand. */
  readonly fieldName?: (field: string) => string;
}

/** The factor of each symbol, and of `ONE`. */
type Sum = Map<string, bigint>;

const ONE = '1';

/** A sum of multiples of variables: Z3 takes nothing else for linear under QF_LIA. */
export function linearTerm(expression: Expression, context: Context): string {
  const addends = [...sumOf(expression, context)].map(([variable, factor]) => {
    if (variable === ONE) return numeral(factor);
    return factor === 1n ? variable : `(* ${numeral(factor)} ${variable})`;
  });
  return plus(addends);
}

export function requireInteger(sort: Sort, refuse: Refuse): void {
  if (sort === 'integer') return;
  if (sort === 'real') refuse('real numbers');
  if (sort === 'boolean') refuse('Boolean values');
  refuse(sort === 'string' ? 'strings' : 'enumerations');
}

function sumOf(expression: Expression, context: Context): Sum {
  requireInteger(expression.sort, context.refuse);
  switch (expression.kind) {
    case 'constant': {
      const { value } = expression;
      return new Map(isNumber(value) ? [[ONE, value.s * value.n]] : []);
    }
    case 'value':
      return new Map([[symbol(memberName(expression.steps, expression.key)), 1n]]);
    case 'field':
      return new Map([[symbol(context.fieldName!(expression.field)), 1n]]);
    case 'negate':
      return add(new Map(), -1n, sumOf(expression.operand, context));
    case 'sum':
      return expression.operands.reduce(
        (sum, part) => add(sum, 1n, sumOf(part, context)),
        new Map(),
      );
    case 'arithmetic':
      return calculated(expression, context);
    default:
      return context.refuse(`'${expression.kind}'`);
  }
}

function calculated({ operators, operands }: Arithmetic, context: Context): Sum {
  return operators.reduce(
    (left, operator, at) => {
      const right = sumOf(operands[at + 1]!, context);
      if (operator === '+' || operator === '-')
        return add(left, operator === '+' ? 1n : -1n, right);
      if (operator !== '*') return context.refuse(`'${operator}'`);
      const [factor, rest] = isConstant(left) ? [left, right] : [right, left];
      if (!isConstant(factor)) return context.refuse('products of variables');
      return add(new Map(), factor.get(ONE) ?? 0n, rest);
    },
    sumOf(operands[0]!, context),
  );
}

function add(total: Sum, times: bigint, addend: Sum): Sum {
  for (const [variable, factor] of addend) {
    total.set(variable, (total.get(variable) ?? 0n) + times * factor);
  }
  return total;
}

function isConstant(sum: Sum): boolean {
  return sum.size === (sum.has(ONE) ? 1 : 0);
}

function numeral(integer: bigint): string {
  return integer < 0n ? `(- ${-integer})` : `${integer}`;
}
