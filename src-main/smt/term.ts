import Fraction from 'fraction.js';

export type TermSort = 'Bool' | 'Int' | 'Real';

/** SMT-LIB text, with constants folded so that it fits the narrowest logic. */
export interface Term {
  readonly sort: TermSort;
  readonly text: string;
  /** The `FEATURES` that occur in it. */
  readonly features: number;
  readonly constant?: Fraction | boolean;
  /** Absent for a constant or a symbol. */
  readonly operator?: string;
  readonly operands?: readonly Term[];
}

export const FEATURES = { Bool: 0, Int: 1, Real: 2, nonlinear: 4 } as const;

export const TRUE: Term = { sort: 'Bool', text: 'true', features: 0, constant: true };
export const FALSE: Term = { sort: 'Bool', text: 'false', features: 0, constant: false };
export const ZERO = numeral(new Fraction(0));
export const ONE = numeral(new Fraction(1));

export function truth(value: boolean): Term {
  return value ? TRUE : FALSE;
}

export function numeral(value: Fraction, sort: TermSort = value.d === 1n ? 'Int' : 'Real'): Term {
  const [n, d] = sort === 'Int' ? [`${value.n}`, ''] : [`${value.n}.0`, `${value.d}.0`];
  const signed = value.s < 0n && value.n > 0n ? `(- ${n})` : n;
  const text = value.d === 1n ? signed : `(/ ${signed} ${d})`;
  return { sort, text, features: FEATURES[sort], constant: value };
}

export function numberIn({ constant }: Term): Fraction | undefined {
  return typeof constant === 'object' ? constant : undefined;
}

export function not(term: Term): Term {
  return term.constant === undefined ? apply('not', 'Bool', [term]) : truth(!term.constant);
}

export function and(terms: readonly Term[]): Term {
  return junction('and', FALSE, terms);
}

export function or(terms: readonly Term[]): Term {
  return junction('or', TRUE, terms);
}

export function implies(condition: Term, consequence: Term): Term {
  if (condition === FALSE || consequence === TRUE || condition === consequence) return TRUE;
  if (condition === TRUE) return consequence;
  return consequence === FALSE ? not(condition) : apply('=>', 'Bool', [condition, consequence]);
}

export function ite(condition: Term, then: Term, otherwise: Term): Term {
  if (condition.constant !== undefined) return condition.constant ? then : otherwise;
  const branches = alike([then, otherwise]);
  return apply('ite', branches[0]!.sort, [condition, ...branches]);
}

export function equal(left: Term, right: Term): Term {
  if (left.sort !== 'Bool') return compare(left, '=', right);
  if (left.constant !== undefined) return left.constant ? right : not(right);
  return right.constant === undefined ? apply('=', 'Bool', [left, right]) : equal(right, left);
}

export function compare(left: Term, relation: '=' | '<' | '<=', right: Term): Term {
  const [low, high] = [numberIn(left), numberIn(right)];
  if (!low || !high) return apply(relation, 'Bool', alike([left, right]));
  const order = low.compare(high);
  return truth(order === 0 ? relation !== '<' : order < 0 && relation !== '=');
}

export function add(terms: readonly Term[]): Term {
  const parts = terms.filter((term) => term.constant === undefined);
  const numbers = terms.flatMap((term) => numberIn(term) ?? []);
  const total = numbers.reduce((sum, number) => sum.add(number), new Fraction(0));
  if (total.n !== 0n || parts.length === 0) parts.push(numeral(total));
  if (parts.length === 1) return parts[0]!;
  const operands = alike(parts);
  return apply('+', operands[0]!.sort, operands);
}

export function negate(term: Term): Term {
  const number = numberIn(term);
  return number ? numeral(number.neg()) : apply('-', term.sort, [term]);
}

export function multiply(left: Term, right: Term): Term {
  const [factor, other] = [numberIn(left), numberIn(right)];
  if (factor && other) return numeral(factor.mul(other));
  if (other) return multiply(right, left);
  if (factor?.equals(1)) return right;
  if (factor?.n === 0n) return ZERO;
  const operands = alike([left, right]);
  return apply('*', operands[0]!.sort, operands, factor ? 0 : FEATURES.nonlinear);
}

export function floor(term: Term): Term {
  return term.sort === 'Int' ? term : apply('to_int', 'Int', [term]);
}

/** SMT-LIB does not mix integers and reals. */
function alike(terms: readonly Term[]): readonly Term[] {
  if (terms.every(({ sort }) => sort === terms[0]!.sort)) return terms;
  return terms.map((term) => {
    if (term.sort === 'Real') return term;
    const number = numberIn(term);
    return number ? numeral(number, 'Real') : apply('to_real', 'Real', [term]);
  });
}

function junction(operator: string, decisive: Term, terms: readonly Term[]): Term {
  if (terms.includes(decisive)) return decisive;
  const open = terms.filter((term) => term.constant === undefined);
  const operands = open.length > 1 ? [...new Set(open)] : open;
  if (operands.length <= 1) return operands[0] ?? not(decisive);
  return apply(operator, 'Bool', operands);
}

export function apply(
  operator: string,
  sort: TermSort,
  operands: readonly Term[],
  extra = 0,
): Term {
  let text = `(${operator}`;
  let features = FEATURES[sort] | extra;
  for (const operand of operands) {
    text += ` ${operand.text}`;
    features |= operand.features;
  }
  return { sort, text: `${text})`, features, operator, operands };
}
