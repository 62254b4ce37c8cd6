import Fraction from 'fraction.js';
import { apply, count, literalOf, over } from './description';
import type { Path, PortType, Statement, ValueType } from './description';
import type { Dice } from './dice';

export const PREAMBLE = [
  'const N1 = 1;',
  'const N2 = N1 + 1;',
  'typedef E1 enumeration {e1, e2, e3};',
  'typedef E2 enumeration {e6, e4, e5} ordered by e4 < e5, e5 < e6;',
  'typedef E3 enumeration {e7, e8, e9} ordered by e7 < e8, e7 < e9;',
];

const enumeration = (text: string, literals: string, ...pairs: string[]): ValueType => ({
  kind: 'enumeration',
  text,
  domain: literals.split(' '),
  ...(pairs.length > 0 && {
    order: 'declared',
    below: pairs.map((pair) => pair.split(' ') as [string, string]),
  }),
});

const ENUMERATIONS = [
  enumeration('E1', 'e1 e2 e3'),
  enumeration('E2', 'e4 e5 e6', 'e4 e5', 'e5 e6'),
  enumeration('E3', 'e7 e8 e9', 'e7 e8', 'e7 e9'),
];

/** With `isDeclared`, the declaration alone keeps the type finite. */
export function randomType(dice: Dice, isDeclared: boolean): ValueType {
  const roll = dice.between(0, 99);
  if (roll < 12) return { kind: 'boolean', text: 'boolean', domain: [false, true] };
  if (roll < 24) return dice.pick(ENUMERATIONS);
  if (roll < 31 && !isDeclared) {
    const domain = dice.shuffle(['', 'raw', 'a "b"']).slice(0, 2);
    return { kind: 'string', text: '', domain, needsBound: true };
  }
  return randomNumberType(dice, isDeclared);
}

function randomNumberType(dice: Dice, isDeclared: boolean): ValueType {
  const least = dice.pick([-2, -1, 0, 0, 0, 0, 1, 1]);
  const size = dice.chance(0.004) ? 0 : dice.between(2, 4);
  const domain = count(size).map((index) => new Fraction(least + index));
  if (isDeclared || size === 0 || dice.chance(0.7)) {
    return { kind: 'integer', text: `${least}..${least + size - 1}`, domain };
  }
  if (dice.chance(0.4)) return { kind: 'integer', text: 'integer', domain, needsBound: true };
  return { kind: 'real', text: 'real', domain: domain.map((n) => n.div(2)), needsBound: true };
}

export function randomPortType(dice: Dice, name: string, isDeclared: boolean): PortType {
  const keyword = dice.pick(['channel', 'budget', 'budget', 'budget'] as const);
  const fieldType = (isFinite: boolean, mayAdd: boolean): ValueType => {
    if (mayAdd && dice.chance(0.6)) {
      const type = randomNumberType(dice, isFinite);
      return { ...type, text: `${type.text} additive`, order: 'additive' };
    }
    const type = randomType(dice, isFinite);
    if (type.kind === 'string' || type.kind === 'enumeration' || dice.chance(0.3)) return type;
    const order = dice.pick(['<=', '>=', undefined] as const);
    return { ...type, text: `${type.text} ordered by ${order ?? '='}`, order };
  };

  if (dice.chance(0.2)) {
    const isTypedef = dice.chance(0.5);
    const type = fieldType(true, !isTypedef && keyword === 'budget');
    const fields = [{ name: '', type }];
    return { name, keyword: isTypedef ? 'typedef' : keyword, fields, statements: [] };
  }
  const fields = count(dice.pick([0, 1, 1, 1, 1, 1, 1, 2, 2, 2])).map((index) => ({
    name: `f${index}`,
    type: fieldType(isDeclared, keyword === 'budget'),
  }));
  const statements = fields.flatMap((each) => boundOn({ steps: [], field: each.name }, each.type));
  return { name, keyword, fields, statements };
}

/** The statement that keeps a value finite, if its type does not. */
export function boundOn(path: Path, type: ValueType): Statement[] {
  if (!type.needsBound) return [];
  const options = type.domain!.map((value) => literalOf(type, value));
  return [{ predicate: apply('in', over('read', path), ...options), isBound: true }];
}
