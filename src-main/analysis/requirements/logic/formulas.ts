import { type Expression, operandsOf } from '@core/model/expression';
import { exactText } from '@core/model/value';
import { orderText } from '@core/model/value-type';
import { type Literal, opposite } from './sat';

/** A literal whose variable is a node of `Formulas`. */
export type Formula = Literal;

export const ALWAYS: Formula = 0;

/** An atom, or else the conjunction of its operands. */
export interface FormulaNode {
  readonly atom?: Expression;
  readonly operands: readonly Formula[];
}

/** Predicates as a graph of conjunctions and negations over atoms. Equal parts are one node. */
export class Formulas {
  readonly nodes: FormulaNode[] = [{ operands: [] }];
  private readonly byKey = new Map<string, Formula>([['', ALWAYS]]);

  of(predicate: Expression): Formula {
    const parts = (): Formula[] => operandsOf(predicate).map((operand) => this.of(operand));
    switch (predicate.kind) {
      case 'constant':
        return predicate.value ? ALWAYS : opposite(ALWAYS);
      case 'not':
        return opposite(this.of(predicate.operand));
      case 'all':
        return this.all(parts());
      case 'any':
        return this.any(parts());
      case 'implies':
        return this.any([opposite(this.of(predicate.condition)), this.of(predicate.consequence)]);
      default: {
        if (!isEquivalence(predicate))
          return this.node(keyOf(predicate), { atom: predicate, operands: [] });
        const sides = parts();
        const same = this.any([this.all(sides), this.all(sides.map(opposite))]);
        return predicate.comparator === '=' ? same : opposite(same);
      }
    }
  }

  all(formulas: readonly Formula[]): Formula {
    if (formulas.includes(opposite(ALWAYS))) return opposite(ALWAYS);
    const operands = [...new Set(formulas)].filter((formula) => formula !== ALWAYS);
    return operands.length === 1 ? operands[0]! : this.node(operands.join(), { operands });
  }

  any(formulas: readonly Formula[]): Formula {
    return opposite(this.all(formulas.map(opposite)));
  }

  private node(key: string, node: FormulaNode): Formula {
    if (!this.byKey.has(key)) this.byKey.set(key, 2 * (this.nodes.push(node) - 1));
    return this.byKey.get(key)!;
  }
}

/** `=` or `!=` between two predicates. */
export function isEquivalence(
  predicate: Expression,
): predicate is Expression & { kind: 'compare' } {
  if (predicate.kind !== 'compare' || predicate.left.sort !== 'boolean') return false;
  return predicate.comparator === '=' || predicate.comparator === '!=';
}

function keyOf(expression: Expression): string {
  if (expression.kind === 'constant') return JSON.stringify(exactText(expression.value));
  if (expression.kind === 'value') return `$${expression.key}`;
  const operands = operandsOf(expression).map(keyOf).join(' ');
  if (expression.kind === 'arithmetic') return `(${expression.operators.join('')} ${operands})`;
  if (expression.kind !== 'compare') return `(${expression.kind} ${operands})`;
  const { comparator, enumeration } = expression;
  return `(${comparator} ${operands} ${enumeration ? orderText(enumeration) : ''})`;
}
