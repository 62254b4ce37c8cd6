import type { ArithmeticOperator } from '@core/syntax/ast';
import type { Script } from './script';
import {
  add,
  and,
  apply,
  compare,
  equal,
  FALSE,
  implies,
  ite,
  multiply,
  negate,
  not,
  numberIn,
  numeral,
  type Term,
  TRUE,
  ZERO,
} from './term';

/** `/`, `div` or `%` through multiplication, since solvers and logics differ on division. */
export function divide(
  script: Script,
  dividend: Term,
  operator: ArithmeticOperator,
  right: Term,
  label: (role: string) => string,
): { result: Term; isDefined: Term } {
  const divisor = script.name(right, () => label('#term'));
  const isDefined = not(equal(divisor, ZERO));
  if (isDefined === FALSE) return { result: ZERO, isDefined };
  const number = numberIn(divisor);
  if (operator === '/' && number)
    return { result: multiply(numeral(number.inverse()), dividend), isDefined };

  const quotient = script.declare(operator === '/' ? 'Real' : 'Int', () => label('#quotient'));
  const rest = operator === '/' ? ZERO : script.declare('Int', () => label('#remainder'));
  const facts = [equal(dividend, add([multiply(divisor, quotient), rest]))];
  if (operator !== '/') {
    const magnitude = ite(compare(divisor, '<', ZERO), negate(divisor), divisor);
    facts.push(compare(ZERO, '<=', rest), compare(rest, '<', magnitude));
  }
  const meaning = apply(operator === '/' ? '/' : 'div', quotient.sort, [dividend, divisor]);
  script.define(quotient, meaning, implies(isDefined, and(facts)));
  if (operator !== '/')
    script.define(rest, add([dividend, negate(multiply(divisor, quotient))]), TRUE);
  return { result: operator === '%' ? rest : quotient, isDefined };
}
