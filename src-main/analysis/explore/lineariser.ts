import {
  type Aggregate,
  type Comparison,
  type Expression,
  fieldKey,
  makesLinks,
  operandsOf,
} from '@core/model/expression';
import { calculate, isNumber } from '@core/model/value';
import { isNumeric } from '@core/model/value-type';
import { ABSENT, Evaluator } from '@core/solution/evaluate';
import type { Instance } from '@core/solution/instance';
import type { ArithmeticOperator } from '@core/syntax/ast';
import { difference, fixed, isFixed, type Linear, ONE, scaled, total } from './linear';
import type { Neighbourhood } from './neighbourhood';
import { comparison } from './predicates';

/** Narrows a neighbourhood until the expressions of one instance are linear in it. */
export class Lineariser {
  private readonly evaluator: Evaluator;

  constructor(
    private readonly near: Neighbourhood,
    private readonly instance: Instance,
    /** The port that a port type's constraint is about. */
    port = '',
  ) {
    this.evaluator = new Evaluator(instance);
    this.evaluator.port = port;
  }

  /** Keeps the predicate as true or as false as it is, and its links allowed. */
  keep(predicate: Expression): void {
    const { evaluator } = this;
    let reasons = operandsOf(predicate);
    if (predicate.kind === 'compare' && isNumeric(predicate.left.sort))
      return this.keepComparison(predicate);
    if (predicate.kind === 'among' && isNumeric(predicate.subject.sort)) {
      reasons = predicate.operands.map((operand) => comparison(predicate.subject, '=', operand));
    } else if (predicate.kind === 'implies') {
      if (!evaluator.holds(predicate.condition)) reasons = [predicate.condition];
    } else if (predicate.kind === 'all' || predicate.kind === 'any') {
      const deciding = reasons.filter((it) => evaluator.holds(it) === (predicate.kind === 'any'));
      if (deciding.length > 0) reasons = deciding.filter((it, at) => at === 0 || makesLinks(it));
    }
    for (const reason of reasons) this.keep(reason);
  }

  /** Gives nothing for an expression with no value, and keeps it so. */
  number(expression: Expression): Linear | undefined {
    const { near, instance } = this;
    switch (expression.kind) {
      case 'constant':
        return isNumber(expression.value) ? fixed(expression.value) : undefined;
      case 'value': {
        const owner = instance.follow(expression.steps);
        return owner && near.valueOf(owner, expression.key);
      }
      case 'field':
        return near.valueOf(instance, fieldKey(this.evaluator.port, expression.field));
      case 'used': {
        const { port, field } = expression;
        if (this.evaluator.value(expression) === ABSENT) return undefined;
        return near.load(instance.follow(port.steps)!, port.key, field);
      }
      case 'negate':
      case 'abs': {
        const operand = this.number(expression.operand);
        if (!operand) return undefined;
        if (expression.kind === 'negate') return scaled(operand, -1);
        near.keepSign(operand);
        return operand.value.s < 0n ? scaled(operand, -1) : operand;
      }
      case 'arithmetic': {
        const { operators } = expression;
        const operands = expression.operands.map((operand) => this.number(operand));
        if (!operands.every((operand) => operand !== undefined)) return undefined;
        if (operators.every((operator) => operator === '+' || operator === '-'))
          return total(operands.map((it, at) => (operators[at - 1] === '-' ? scaled(it, -1) : it)));
        return operators.reduce<Linear | undefined>(
          (left, operator, at) => left && this.multiply(left, operator, operands[at + 1]!),
          operands[0],
        );
      }
      case 'sum':
      case 'min':
      case 'max':
        return this.aggregate(expression);
      default:
        return undefined;
    }
  }

  private keepComparison({ left, comparator, right }: Comparison): void {
    const [first, second] = [this.number(left), this.number(right)];
    if (!first || !second) return;
    const gap = difference(first, second);
    const isTie = gap.value.n === 0n;
    if (isTie && (comparator === '=' || comparator === '!=')) {
      this.near.equations.hold(gap);
      return;
    }
    const tieCountsAsBelow = comparator === '<=' || comparator === '>';
    const isBelow = isTie ? tieCountsAsBelow : gap.value.s < 0n;
    const mayTie = !['=', '!='].includes(comparator) && isBelow === tieCountsAsBelow;
    const room = isBelow ? scaled(gap, -1) : gap;
    const isWhole = left.sort === 'integer' && right.sort === 'integer';
    this.near.keepSign(isWhole && !mayTie ? difference(room, fixed(ONE)) : room);
  }

  private multiply(left: Linear, operator: ArithmeticOperator, right: Linear): Linear | undefined {
    const { near } = this;
    if (operator === '*') {
      if (isFixed(left)) return scaled(right, left.value);
      return isFixed(right) ? scaled(left, right.value) : near.product(left, right);
    }
    const divisor = right.value;
    if (divisor.n === 0n) {
      near.equations.hold(right);
      return undefined;
    }
    near.divisors.push(right);
    if (operator === '/')
      return isFixed(right) ? scaled(left, divisor.inverse()) : near.quotient(left, right);
    const quotient = near.variable(calculate(left.value, 'div', divisor)!, true);
    const rest = difference(left, this.multiply(quotient, '*', right)!);
    near.keepSign(rest);
    const size = divisor.s < 0n ? scaled(right, -1) : right;
    near.keepSign(difference(size, total([rest, fixed(ONE)])));
    return operator === '%' ? rest : quotient;
  }

  private aggregate(expression: Aggregate): Linear | undefined {
    const { kind, operands } = expression;
    const parts = operands.flatMap((operand) => this.number(operand) ?? []);
    const result = this.evaluator.value(expression);
    if (typeof result !== 'object') return undefined;
    if (kind === 'sum') return total(parts);
    const best = parts.find(({ value }) => value.equals(result))!;
    for (const part of parts)
      this.near.keepSign(kind === 'max' ? difference(best, part) : difference(part, best));
    return best;
  }
}
