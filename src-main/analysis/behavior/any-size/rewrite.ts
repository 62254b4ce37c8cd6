import { exactKey } from '@core/model/exact';
import { folded, type Formula, junction } from '@core/behavior/formula';

type Leaf = Extract<Formula, { kind: 'variable' | 'at' }>;

const keys = new WeakMap<Formula, string>();

/** With other formulas for the leaves that `replace` has one for, and constants folded. */
export function substituted(
  formula: Formula,
  replace: (leaf: Leaf) => Formula | undefined,
): Formula {
  if (formula.kind === 'constant') return formula;
  if (formula.kind === 'variable' || formula.kind === 'at') return replace(formula) ?? formula;
  const operands = formula.operands.map((operand) => substituted(operand, replace));
  if (formula.kind === 'all' || formula.kind === 'any') return junction(formula.kind, operands);
  return folded({ ...formula, operands } as Formula);
}

/** Equal for formulas that are written alike. */
export function formulaKey(formula: Formula): string {
  if (formula.kind === 'constant') return String(exactKey(formula.value));
  if (formula.kind === 'variable') return `v${formula.variable}`;
  if (formula.kind === 'at') return `a${formula.automaton}:${formula.locations}`;
  if (!keys.has(formula)) {
    const head = formula.kind === 'compare' ? formula.relation : formula.kind;
    keys.set(formula, `(${head} ${formula.operands.map(formulaKey).join(' ')})`);
  }
  return keys.get(formula)!;
}
