import Fraction from 'fraction.js';
import type { Comparator } from '@core/syntax/ast';
import type { Value } from '@core/model/value';
import { type Enumeration, isEnumeration, isNumeric, type ValueType } from '@core/model/value-type';
import type { Script } from '../../smt/script';
import { and, compare, equal, implies, not, numeral, or, type Term, truth } from '../../smt/term';

/** Turns values into terms and back. Strings and literals are numbered, so no solver sees them. */
export class ValueCodes {
  private readonly codes = new Map<string, Term>();
  /** Each stands for its index. */
  readonly texts: string[] = [];

  constructor(private readonly script: Script) {}

  /** An absent value does no harm within its type, so the type's bounds need no guard. */
  declare(type: ValueType, label: () => string): Term {
    const { sort, range } = type;
    const symbol = this.script.declare(
      sort === 'boolean' ? 'Bool' : sort === 'real' ? 'Real' : 'Int',
      label,
    );
    if (isEmpty(type)) return symbol;
    if (range) {
      this.script.assert(
        and([
          compare(numeral(range.low), '<=', symbol),
          compare(symbol, '<=', numeral(range.high)),
        ]),
      );
    } else if (isEnumeration(sort)) this.script.assert(this.isOneOf(symbol, sort.literals));
    return symbol;
  }

  encode(value: Value): Term {
    if (typeof value === 'boolean') return truth(value);
    if (typeof value !== 'string') return numeral(value);
    if (!this.codes.has(value)) {
      this.codes.set(value, numeral(new Fraction(this.texts.length)));
      this.texts.push(value);
    }
    return this.codes.get(value)!;
  }

  /** With no `code`, as for a value that nothing constrains, gives any value of the type. */
  decode(code: Fraction | boolean | undefined, type: ValueType): Value {
    if (code === undefined) return anyValueOf(type);
    if (type.sort === 'boolean' || isNumeric(type.sort)) return code;
    let fresh = `other ${code}`;
    while (this.codes.has(fresh)) fresh += "'";
    return this.texts[Number(code)] ?? fresh;
  }

  compare(left: Term, comparator: Comparator, right: Term, enumeration?: Enumeration): Term {
    if (comparator === '=') return equal(left, right);
    if (comparator === '!=') return not(equal(left, right));
    const [low, high] = comparator.startsWith('<') ? [left, right] : [right, left];
    const isStrict = comparator.length === 1;
    if (low.sort === 'Bool') return isStrict ? and([not(low), high]) : implies(low, high);
    if (!enumeration) return compare(low, isStrict ? '<' : '<=', high);
    const pairs = [...(enumeration.above ?? [])].map(([literal, above]) =>
      and([equal(low, this.encode(literal)), this.isOneOf(high, [...above])]),
    );
    return or(isStrict ? pairs : [equal(low, high), ...pairs]);
  }

  private isOneOf(term: Term, literals: readonly string[]): Term {
    return or(literals.map((literal) => equal(term, this.encode(literal))));
  }
}

export function anyValueOf({ sort, range }: ValueType): Value {
  if (sort === 'boolean') return false;
  if (isNumeric(sort)) return range?.low ?? new Fraction(0);
  return isEnumeration(sort) ? sort.literals[0]! : '';
}

export function isEmpty({ sort, range }: ValueType): boolean {
  return range ? range.low.gt(range.high) : isEnumeration(sort) && sort.literals.length === 0;
}
