import { type Exact, isUndefined, operate, order } from '../model/exact';
import type { State } from './system';

/** A predicate or a number over the state of one system. A predicate's value is 0 or 1. */
export type Formula =
  | { readonly kind: 'constant'; readonly value: Exact }
  | { readonly kind: 'variable'; readonly variable: number }
  | { readonly kind: 'at'; readonly automaton: number; readonly locations: readonly number[] }
  | { readonly kind: 'compare'; readonly relation: Relation; readonly operands: Pair }
  | { readonly kind: 'not'; readonly operands: readonly [Formula] }
  | { readonly kind: 'all' | 'any' | '+' | 'min' | 'max'; readonly operands: readonly Formula[] }
  | { readonly kind: '*' | '/' | 'div' | '%'; readonly operands: Pair };

export type Relation = '=' | '!=' | '<' | '<=';

type Pair = readonly [Formula, Formula];

export const ALWAYS: Formula = { kind: 'constant', value: 1 };
export const NEVER: Formula = { kind: 'constant', value: 0 };

const NO_STATE: State = { locations: [], values: [] };

export function holds(formula: Formula, state: State): boolean {
  return formula === ALWAYS || evaluate(formula, state) === 1;
}

export function evaluate(formula: Formula, state: State): Exact {
  switch (formula.kind) {
    case 'constant':
      return formula.value;
    case 'variable':
      return state.values[formula.variable]!;
    case 'at':
      return formula.locations.includes(state.locations[formula.automaton]!) ? 1 : 0;
    case 'compare': {
      const [left, right] = formula.operands;
      const sign = order(evaluate(left, state), evaluate(right, state));
      return isRelated(sign, formula.relation) ? 1 : 0;
    }
    case 'not':
      return holds(formula.operands[0], state) ? 0 : 1;
    case 'all':
      for (const operand of formula.operands) if (!holds(operand, state)) return 0;
      return 1;
    case 'any':
      for (const operand of formula.operands) if (holds(operand, state)) return 1;
      return 0;
    default: {
      const { kind, operands } = formula;
      let result = evaluate(operands[0], state);
      for (let at = 1; at < operands.length; at++) {
        const next = evaluate(operands[at]!, state);
        result =
          kind === 'min' || kind === 'max'
            ? extreme(kind, result, next)
            : operate(result, kind, next);
      }
      return result;
    }
  }
}

export function constantOf(value: Exact): Formula {
  return value === 1 ? ALWAYS : value === 0 ? NEVER : { kind: 'constant', value };
}

/** The formula, or its value if its operands are all constants. */
export function folded(formula: Formula): Formula {
  const isClosed = 'operands' in formula && formula.operands.every(isConstant);
  return isClosed ? constantOf(evaluate(formula, NO_STATE)) : formula;
}

export function negation(formula: Formula): Formula {
  return folded({ kind: 'not', operands: [formula] });
}

export function junction(kind: 'all' | 'any', formulas: readonly Formula[]): Formula {
  const [neutral, decisive] = kind === 'all' ? [ALWAYS, NEVER] : [NEVER, ALWAYS];
  if (formulas.includes(decisive)) return decisive;
  const operands: Formula[] = [];
  for (const formula of formulas) {
    if (formula.kind === kind) for (const operand of formula.operands) operands.push(operand);
    else if (formula !== neutral) operands.push(formula);
  }
  return operands.length > 1 ? { kind, operands } : (operands[0] ?? neutral);
}

export function conjunctsOf(formula: Formula): readonly Formula[] {
  if (formula === ALWAYS) return [];
  return formula.kind === 'all' ? formula.operands : [formula];
}

export function visitFormula(formula: Formula, visit: (part: Formula) => void): void {
  visit(formula);
  if ('operands' in formula) for (const operand of formula.operands) visitFormula(operand, visit);
}

function isConstant({ kind }: Formula): boolean {
  return kind === 'constant';
}

/** A comparison with an undefined value is false. */
function isRelated(sign: number, relation: Relation): boolean {
  if (relation === '=') return sign === 0;
  if (relation === '!=') return sign < 0 || sign > 0;
  return relation === '<' ? sign < 0 : sign <= 0;
}

function extreme(kind: 'min' | 'max', left: Exact, right: Exact): Exact {
  if (isUndefined(left) || isUndefined(right)) return NaN;
  return order(left, right) < 0 === (kind === 'min') ? left : right;
}
