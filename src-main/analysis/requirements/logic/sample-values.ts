import type Fraction from 'fraction.js';
import { type Expression, operandsOf } from '@core/model/expression';
import { type Value, ZERO } from '@core/model/value';
import { isEnumeration, type ValueType } from '@core/model/value-type';

const SMALL_RANGE = 256;

/** What a signal is while nothing asks anything of it. */
export function restingValue({ sort, range }: ValueType): Value {
  if (sort === 'boolean') return false;
  if (sort === 'string') return '';
  if (isEnumeration(sort)) return sort.literals[0]!;
  return range && (range.low.gt(0) || range.high.lt(0)) ? range.low : ZERO;
}

/**
 * Values of one signal that show every way in which these atoms over it can hold together.
 * Gives nothing where only a solver can tell.
 */
export function sampleValues(type: ValueType, atoms: readonly Expression[]): Value[] | undefined {
  const { sort, range } = type;
  if (sort === 'boolean') return [false, true];
  if (isEnumeration(sort)) return [...sort.literals];
  if (sort === 'string') return undefined;
  const operands = atoms.flatMap(operandsOf);
  if (operands.some(({ kind }) => kind !== 'constant' && kind !== 'value')) {
    const count = range && range.high.sub(range.low).valueOf() + 1;
    if (!count || count > SMALL_RANGE) return undefined;
    return Array.from({ length: count }, (_, offset) => range.low.add(offset));
  }
  const constants = operands
    .flatMap((operand) => (operand.kind === 'constant' ? [operand.value as Fraction] : []))
    .sort((a, b) => a.compare(b));
  const around = constants.flatMap((value, at) =>
    sort === 'real'
      ? [value.sub(1), value, value.add(1), value.add(constants[at + 1] ?? value).div(2)]
      : [value.ceil().sub(1), value.floor(), value.floor().add(1)],
  );
  const inRange = around.filter(
    (value) => !range || (value.gte(range.low) && value.lte(range.high)),
  );
  const distinct = new Map(inRange.map((value) => [value.toFraction(), value]));
  return [restingValue(type), ...distinct.values()];
}
