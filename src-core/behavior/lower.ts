import type { Comparator } from '../syntax/ast';
import type { Arithmetic, Expression, Junction, Step } from '../model/expression';
import { elementKey } from '../model/expression';
import { isNumber, type Value } from '../model/value';
import type { Enumeration } from '../model/value-type';
import { Evaluator, isValue } from '../solution/evaluate';
import { type Exact, exactOf } from '../model/exact';
import { constantOf, folded, type Formula, junction, negation, NEVER } from './formula';
import type { Indices, Site } from './site';

const UNDEFINED = constantOf(NaN);

/** Turns the expressions of one system into formulas. */
export class Lowering {
  readonly literals: string[] = [];

  constructor(
    /** By automaton. */
    private readonly locations: readonly (readonly string[])[],
  ) {}

  code(value: Value): Exact {
    if (typeof value === 'boolean') return Number(value);
    if (isNumber(value)) return exactOf(value);
    if (!this.literals.includes(value)) this.literals.push(value);
    return this.literals.indexOf(value);
  }

  /** An absent predicate is false, and any other absent value undefined. */
  formula(expression: Expression, site: Site, indices: Indices): Formula {
    const formula = this.ifPresent(expression, site, indices);
    return formula ?? (expression.sort === 'boolean' ? NEVER : UNDEFINED);
  }

  private ifPresent(expression: Expression, site: Site, indices: Indices): Formula | undefined {
    const lower = (operand: Expression): Formula => this.formula(operand, site, indices);
    const present = (operand: Expression): Formula | undefined =>
      this.ifPresent(operand, site, indices);

    switch (expression.kind) {
      case 'constant':
        return constantOf(this.code(expression.value));
      case 'value': {
        if (expression.varies === 'index') return constantOf(indices.get(expression.key)!);
        if (expression.varies !== 'var') return this.constant(expression, site);
        const variable = site.follow(expression.steps, indices)?.variables.get(expression.key);
        return variable === undefined ? undefined : { kind: 'variable', variable };
      }
      case 'negate':
      case 'abs': {
        const operand = present(expression.operand);
        if (!operand || expression.kind === 'negate') return operand && opposite(operand);
        return folded({ kind: 'max', operands: [operand, opposite(operand)] });
      }
      case 'arithmetic': {
        const operands = expression.operands.map(present);
        return operands.every((one) => one !== undefined) ? chain(expression, operands) : undefined;
      }
      case 'sum':
      case 'min':
      case 'max': {
        const operands = expression.operands.flatMap((operand) => present(operand) ?? []);
        if (operands.length === 0) return expression.kind === 'sum' ? constantOf(0) : undefined;
        return folded({ kind: expression.kind === 'sum' ? '+' : expression.kind, operands });
      }
      case 'compare': {
        const [left, right] = [present(expression.left), present(expression.right)];
        if (!left || !right) return NEVER;
        return this.comparison(left, expression.comparator, right, expression.enumeration);
      }
      case 'among': {
        const { subject, operands } = expression;
        if (subject.kind === 'value' && subject.varies === 'location')
          return this.at(site.follow(subject.steps, indices)?.automaton, operands);
        const [first, ...listed] = [subject, ...operands].map(present);
        return first && listed.every((one) => one !== undefined) ? among(first, listed) : NEVER;
      }
      case 'not':
        return negation(lower(expression.operand));
      case 'implies':
        return junction('any', [
          negation(lower(expression.condition)),
          lower(expression.consequence),
        ]);
      case 'all':
      case 'any':
        return junction(expression.kind, this.operandsOf(expression, site, indices));
      default:
        return this.constant(expression, site);
    }
  }

  private constant(expression: Expression, { instance }: Site): Formula | undefined {
    const value = new Evaluator(instance).value(atFirstElements(expression));
    return isValue(value) ? constantOf(this.code(value)) : undefined;
  }

  private at(automaton: number | undefined, names: readonly Expression[]): Formula {
    if (automaton === undefined) return NEVER;
    const known = this.locations[automaton]!;
    const locations = [...known.keys()].filter((location) =>
      names.some((name) => name.kind === 'constant' && name.value === known[location]),
    );
    return { kind: 'at', automaton, locations };
  }

  private operandsOf({ operands, over }: Junction, site: Site, indices: Indices): Formula[] {
    if (!over) return operands.map((operand) => this.formula(operand, site, indices));
    const { name, array, only } = over;
    const pivot = only && indices.get(only.binder)!;
    return site.elementsOf(array, indices).flatMap((_, index) => {
      const side = index < pivot! ? '<' : '>';
      if (only && (index === pivot || ![side, '!='].includes(only.relation))) return [];
      return [this.formula(operands[0]!, site, new Map(indices).set(name, index))];
    });
  }

  private comparison(
    left: Formula,
    comparator: Comparator,
    right: Formula,
    enumeration?: Enumeration,
  ): Formula {
    if (comparator === '>') return this.comparison(right, '<', left, enumeration);
    if (comparator === '>=') return this.comparison(right, '<=', left, enumeration);
    if (!enumeration || comparator === '=' || comparator === '!=')
      return folded({ kind: 'compare', relation: comparator, operands: [left, right] });

    const literal = (name: string): Formula => constantOf(this.code(name));
    const pairs = [...(enumeration.above ?? [])].map(([low, highs]) =>
      junction('all', [among(left, [literal(low)]), among(right, [...highs].map(literal))]),
    );
    return junction('any', comparator === '<' ? pairs : [among(left, [right]), ...pairs]);
  }
}

function opposite(formula: Formula): Formula {
  return folded({ kind: '*', operands: [constantOf(-1), formula] });
}

function chain({ operators }: Arithmetic, [first, ...rest]: Formula[]): Formula {
  if (operators.every((operator) => operator === '+' || operator === '-')) {
    const terms = rest.map((term, at) => (operators[at] === '-' ? opposite(term) : term));
    return folded({ kind: '+', operands: [first!, ...terms] });
  }
  return rest.reduce((left, right, at) => {
    const operator = operators[at]!;
    return operator === '-'
      ? folded({ kind: '+', operands: [left, opposite(right)] })
      : folded({ kind: operator, operands: [left, right] });
  }, first!);
}

/** False if any listed value is undefined, as only those can be that are computed. */
function among(subject: Formula, listed: readonly Formula[]): Formula {
  const equal = (left: Formula, right: Formula): Formula =>
    folded({ kind: 'compare', relation: '=', operands: [left, right] });
  const defined = listed.flatMap((one) => (one.kind === 'variable' ? [] : equal(one, one)));
  const matches = listed.map((one) => equal(subject, one));
  return junction('all', [...defined, junction('any', matches)]);
}

/** The solution has one element of each `[*]` array, and it stands for them all. */
export function atFirstElements(expression: Expression): Expression {
  const first = <Path extends { steps: readonly Step[] }>(path: Path): Path => ({
    ...path,
    steps: path.steps.map(({ binder, ...step }) =>
      binder ? { ...step, key: elementKey(step.member, 0) } : step,
    ),
  });
  if ('steps' in expression) return first(expression);
  if ('port' in expression) return { ...expression, port: first(expression.port) };
  if (!('consumer' in expression)) return expression;
  return {
    ...expression,
    consumer: first(expression.consumer),
    provider: first(expression.provider),
  };
}
