import type Fraction from 'fraction.js';
import type { Comparator } from '../syntax/ast';
import { areEqual, exactText, isNumber, type Value } from './value';

export interface ValueType {
  readonly sort: Exclude<Sort, 'literal'>;
  /** Only of an integer; both ends are included. */
  readonly range?: { readonly low: Fraction; readonly high: Fraction };
  /** What a link demands of the consumer's value against the provider's. */
  readonly ordering: '=' | '<=' | '>=' | 'additive';
}

/** `literal` is that of an enumeration's literal, until it meets a value of that enumeration. */
export type Sort = 'integer' | 'real' | 'boolean' | 'string' | 'literal' | Enumeration;

export interface Enumeration {
  readonly literals: readonly string[];
  /** For each literal, all that are strictly above it. Absent if there is no order. */
  readonly above?: ReadonlyMap<string, ReadonlySet<string>>;
}

export function isNumeric(sort: Sort): sort is 'integer' | 'real' {
  return sort === 'integer' || sort === 'real';
}

export function isEnumeration(sort: Sort): sort is Enumeration {
  return typeof sort === 'object';
}

/** Literals need their `enumeration` for any comparator but `=` and `!=`. */
export function compareValues(
  left: Value,
  comparator: Comparator,
  right: Value,
  enumeration?: Enumeration,
): boolean {
  const isBelow = (low: Value, high: Value): boolean => {
    if (isNumber(low)) return low.lt(high as Fraction);
    if (typeof low === 'boolean') return !low && high === true;
    return enumeration?.above?.get(low)?.has(high as string) ?? false;
  };
  if (comparator === '!=') return !areEqual(left, right);
  if (comparator.endsWith('=') && areEqual(left, right)) return true;
  if (comparator === '=') return false;
  return comparator.startsWith('<') ? isBelow(left, right) : isBelow(right, left);
}

/** As it would be declared. Two types agree when their texts do. */
export function typeText({ sort, range, ordering }: ValueType): string {
  const base = range ? `${exactText(range.low)}..${exactText(range.high)}` : sortText(sort);
  const pairs = isEnumeration(sort) ? orderText(sort) : '';
  if (ordering === 'additive') return `${base} additive`;
  if (pairs) return `${base} ordered by ${pairs}${ordering === '<=' ? '' : ` (${ordering})`}`;
  return ordering === '=' ? base : `${base} ordered by ${ordering}`;
}

export function sortText(sort: Sort): string {
  return isEnumeration(sort) ? `enumeration {${sort.literals.join(', ')}}` : sort;
}

export function orderText({ above = new Map() }: Enumeration): string {
  const pairs = [...above].flatMap(([low, highs]) => [...highs].map((high) => `${low} < ${high}`));
  return pairs.sort().join(', ');
}
