import type Fraction from 'fraction.js';
import {
  type Aggregate,
  type Arithmetic,
  type Ends,
  type Expression,
  fieldKey,
  pathOf,
} from '../model/expression';
import { isPresentIn } from '../model/model';
import { areEqual, calculate, type Value, ZERO } from '../model/value';
import { compareValues } from '../model/value-type';
import type { Instance } from './instance';

export const ABSENT = Symbol('absent');
export const DIVIDED_BY_ZERO = Symbol('divided by zero');
export type Outcome = Value | typeof ABSENT | typeof DIVIDED_BY_ZERO;

/** Evaluates exactly, in one instance. It shares no code with the encoders, whose answers it checks. */
export class Evaluator {
  /** The port that a port type's constraint is about. */
  port = '';
  /** Whether a result rested on links to the instance's own ports. */
  hasReadOwnLinks = false;
  private readonly madeHere: ReadonlySet<string>;

  constructor(private readonly instance: Instance) {
    this.madeHere = new Set(instance.witness.links.map(linkKey));
  }

  holds(expression: Expression): boolean {
    return this.value(expression) === true;
  }

  value(expression: Expression): Outcome {
    const { instance } = this;
    switch (expression.kind) {
      case 'constant':
        return expression.value;
      case 'value':
        return instance.follow(expression.steps)?.witness.values.get(expression.key) ?? ABSENT;
      case 'field':
        return instance.witness.values.get(fieldKey(this.port, expression.field)) ?? ABSENT;
      case 'used': {
        const { port, field } = expression;
        const owner = instance.follow(port.steps);
        this.hasReadOwnLinks ||= owner === instance;
        return owner?.witness.values.has(fieldKey(port.key, field))
          ? owner.load(port.key, field)
          : ABSENT;
      }
      case 'negate':
      case 'abs': {
        const operand = this.value(expression.operand);
        if (typeof operand !== 'object') return operand;
        return expression.kind === 'abs' ? operand.abs() : operand.neg();
      }
      case 'arithmetic':
        return this.arithmetic(expression);
      case 'sum':
      case 'min':
      case 'max':
        return this.aggregate(expression);
      case 'compare': {
        const left = this.value(expression.left);
        const right = this.value(expression.right);
        if (!isValue(left) || !isValue(right)) return false;
        return compareValues(left, expression.comparator, right, expression.enumeration);
      }
      case 'among': {
        const subject = this.value(expression.subject);
        const listed = expression.operands.map((operand) => this.value(operand));
        return (
          isValue(subject) &&
          listed.every(isValue) &&
          listed.some((value) => areEqual(value, subject))
        );
      }
      case 'not':
        return !this.holds(expression.operand);
      case 'all':
        return expression.operands.every((operand) => this.holds(operand));
      case 'any':
        return expression.operands.some((operand) => this.holds(operand));
      case 'implies':
        return !this.holds(expression.condition) || this.holds(expression.consequence);
      case 'configured':
        return (
          instance.follow(expression.steps)?.witness.configuration === expression.configuration
        );
      case 'present': {
        const owner = instance.follow(expression.steps);
        const member = owner?.component.members.get(expression.member);
        return !!member && isPresentIn(member.presence, owner!.witness.configuration);
      }
      case 'link':
        return this.madeHere.has(linkKey(expression));
      case 'linked':
        return this.isLinked(expression);
    }
  }

  /** Adds the links that a predicate which holds allows to be made. */
  collectAllowedLinks(predicate: Expression, allowed: Set<string>): void {
    if (predicate.kind === 'link') allowed.add(linkKey(predicate));
    else if (predicate.kind === 'implies') {
      if (this.holds(predicate.condition)) this.collectAllowedLinks(predicate.consequence, allowed);
    } else if (predicate.kind === 'all' || predicate.kind === 'any') {
      for (const operand of predicate.operands) {
        if (predicate.kind === 'all' || this.holds(operand))
          this.collectAllowedLinks(operand, allowed);
      }
    }
  }

  private isLinked({ consumer, provider }: Ends): boolean {
    const [from, to] = [consumer, provider].map(({ steps }) => this.instance.follow(steps));
    this.hasReadOwnLinks ||= from === this.instance || to === this.instance;
    const providers = from?.linkedTo(consumer.key, 'providers') ?? [];
    return providers.some(({ instance, key }) => instance === to && key === provider.key);
  }

  private arithmetic({ operators, operands }: Arithmetic): Outcome {
    const outcomes = operands.map((operand) => this.value(operand));
    if (outcomes.includes(ABSENT)) return ABSENT;
    if (outcomes.includes(DIVIDED_BY_ZERO)) return DIVIDED_BY_ZERO;
    const numbers = outcomes as Fraction[];
    const result = operators.reduce<Fraction | undefined>(
      (left, operator, at) => left && calculate(left, operator, numbers[at + 1]!),
      numbers[0],
    );
    return result ?? DIVIDED_BY_ZERO;
  }

  private aggregate({ kind, operands }: Aggregate): Outcome {
    const outcomes = operands.map((operand) => this.value(operand));
    if (outcomes.includes(DIVIDED_BY_ZERO)) return DIVIDED_BY_ZERO;
    const numbers = outcomes.filter(isValue) as Fraction[];
    if (kind === 'sum') return numbers.reduce((sum, number) => sum.add(number), ZERO);
    if (numbers.length === 0) return ABSENT;
    return numbers.reduce((best, number) =>
      (kind === 'min' ? number.lt(best) : number.gt(best)) ? number : best,
    );
  }
}

export function isValue(outcome: Outcome): outcome is Value {
  return typeof outcome !== 'symbol';
}

export function linkKey({ consumer, provider }: Ends): string {
  return `${pathOf(consumer)} ${pathOf(provider)}`;
}
