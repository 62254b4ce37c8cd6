import { type Exact, fractionOf, isUndefined } from '@core/model/exact';
import { conjunctsOf, type Formula } from '@core/behavior/formula';
import { divide } from '../../../smt/division';
import type { Script } from '../../../smt/script';
import {
  add,
  and,
  compare,
  equal,
  FALSE,
  ite,
  multiply,
  not,
  numeral,
  or,
  type Term,
  truth,
  ZERO,
} from '../../../smt/term';

export const ONE = termOf(1);
export const UNNAMED = (): string => '#term';

/** One state in a script, and what formulas say of it. */
export abstract class StateTerms {
  constructor(readonly script: Script) {}

  abstract at(automaton: number, locations: readonly number[]): Term;

  /** A number, also for a Boolean. */
  abstract value(variable: number): Term;

  assert(predicate: Formula): void {
    for (const conjunct of conjunctsOf(predicate)) this.script.assert(this.truth(conjunct));
  }

  truth(predicate: Formula): Term {
    switch (predicate.kind) {
      case 'constant':
        return truth(predicate.value === 1);
      case 'at':
        return this.at(predicate.automaton, predicate.locations);
      case 'not':
        return not(this.truth(predicate.operands[0]));
      case 'all':
        return and(predicate.operands.map((operand) => this.truth(operand)));
      case 'any':
        return or(predicate.operands.map((operand) => this.truth(operand)));
      default:
        return this.atom(predicate);
    }
  }

  /** Adds to `defined` what must hold for it to have a value. */
  number(formula: Formula, defined: Term[]): Term {
    const { script } = this;
    const operands = (of: readonly Formula[]): Term[] => of.map((one) => this.number(one, defined));
    switch (formula.kind) {
      case 'constant':
        if (!isUndefined(formula.value)) return termOf(formula.value);
        defined.push(FALSE);
        return ZERO;
      case 'variable':
        return this.value(formula.variable);
      case '+':
        return add(operands(formula.operands));
      case '*':
        return operands(formula.operands).reduce(multiply);
      case '/':
      case 'div':
      case '%': {
        const [dividend, divisor] = operands(formula.operands);
        const { result, isDefined } = divide(script, dividend!, formula.kind, divisor!, UNNAMED);
        defined.push(isDefined);
        return result;
      }
      case 'min':
      case 'max':
        return operands(formula.operands).reduce((best, next) => {
          const [one, other] = [script.name(best, UNNAMED), script.name(next, UNNAMED)];
          const isLess = compare(one, '<', other);
          return formula.kind === 'min' ? ite(isLess, one, other) : ite(isLess, other, one);
        });
      default:
        return ite(this.truth(formula), ONE, ZERO);
    }
  }

  /** A comparison, or a Boolean variable. */
  protected atom(formula: Formula): Term {
    const defined: Term[] = [];
    if (formula.kind !== 'compare') return equal(this.number(formula, defined), ONE);
    const [left, right] = formula.operands.map((operand) => this.number(operand, defined));
    const { relation } = formula;
    const related =
      relation === '!=' ? not(equal(left!, right!)) : compare(left!, relation, right!);
    return and([...defined, related]);
  }
}

export function termOf(value: Exact): Term {
  return numeral(fractionOf(value));
}

/** Leaves out an end that is infinite. */
export function within(low: Exact, term: Term, high: Exact): Term {
  return and([
    ...(low === -Infinity ? [] : [compare(termOf(low), '<=', term)]),
    ...(high === Infinity ? [] : [compare(term, '<=', termOf(high))]),
  ]);
}

/** Pair by pair for a few terms, and along a chain for many. */
export function assertAtMostOne(script: Script, terms: readonly Term[]): void {
  let earlier: Term[] = [];
  for (const term of terms) {
    for (const other of earlier) script.assert(or([not(other), not(term)]));
    earlier.push(term);
    if (earlier.length > 4) earlier = [script.name(or(earlier), UNNAMED)];
  }
}
