import Fraction from 'fraction.js';
import { apply, count, isNumeric, literal, over, whole } from './description';
import type { Expression, ValueType } from './description';
import { pickValue, spreading } from './site';
import type { Site } from './site';

/** With `isWhole`, its type is integer. */
export function randomNumber(site: Site, depth: number, isWhole: boolean): Expression {
  const { dice } = site;
  const operand = (mustBeWhole = isWhole) => randomNumber(site, depth - 1, mustBeWhole);
  const factor = (mustBeWhole: boolean) =>
    dice.chance(0.15) ? randomNumber(site, 0, mustBeWhole) : randomConstant(site, mustBeWhole);
  const roll = depth > 0 ? dice.between(0, 99) : 99;

  if (roll < 18) return apply(dice.pick(['+', '-']), operand(), operand());
  if (roll < 24) return apply('*', factor(isWhole), operand());
  if (roll < 30 && !isWhole) return apply('/', operand(), factor(false));
  if (roll < 36) return apply(dice.pick(['div', '%']), operand(true), factor(true));
  if (roll < 41) return apply(dice.pick(['abs', 'negate']), operand());
  if (roll < 58) {
    const args = count(dice.between(1, 3)).map(() =>
      randomNumber(spreading(site), depth - 1, isWhole),
    );
    return apply(dice.pick(['sum', 'sum', 'min', 'max']), ...args);
  }
  if (site.binders.length > 0 && dice.chance(0.15)) {
    return { ...apply('binder'), name: dice.pick(site.binders).name };
  }

  // An untyped property may be inferred to be real, so it never counts as whole.
  const fits = (type: ValueType) => (isWhole ? type.kind === 'integer' : isNumeric(type));
  const load =
    dice.chance(0.15) &&
    pickValue(site, (type, port) => !!port && type.order === 'additive' && fits(type));
  if (load) return over('used', load.path);
  const value = pickValue(site, fits);
  return value ? over('read', value.path) : randomConstant(site, isWhole);
}

export function randomConstant({ dice }: Site, isWhole: boolean): Expression {
  if (dice.chance(0.08)) return literal(new Fraction(2), 'N2');
  if (!isWhole && dice.chance(0.2)) {
    const text = dice.pick(['0.5', '1.5', '-0.5', '0.25']);
    return literal(new Fraction(text), text);
  }
  return whole(dice.pick([-2, -1, 0, 0, 1, 1, 1, 2, 2, 2, 3, 4]));
}
