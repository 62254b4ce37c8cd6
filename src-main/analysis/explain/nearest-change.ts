import Fraction from 'fraction.js';
import type { Repair } from '@core/contract/conflict';
import { constant } from '@core/model/expression';
import type { Model } from '@core/model/model';
import { exactText, isWhole } from '@core/model/value';
import { extremum } from '../explore/extremum';
import { comparison } from '../explore/predicates';
import type { Numeral } from './numerals';
import { SHIFT, type ShiftedModel, shiftedModel } from './shifted-model';
import type { Trial } from './trial';

/** For a number that shapes the model, such as a size, and so cannot be left to the solver. */
const STEPS = [1, -1, 2, -2, 3, -3, 4, -4];
const EXTRA_PLACES = [2, 6];

export interface Change {
  /** Whether finding it takes a product of unknowns, which may be slow. */
  readonly isHard: boolean;
  find(): Promise<Repair | undefined>;
}

/** The least change to a number with which the model is consistent. */
export function nearestChange(trial: Trial, model: Model, numeral: Numeral): Change {
  const { value } = numeral;
  const nudged = numeral.isSize
    ? undefined
    : trial.modelAfter(changeOf(numeral, value.add(1)).edits);
  const shifted = nudged && shiftedModel(model, nudged, trial.question.root);

  async function find(): Promise<Repair | undefined> {
    const stepped = isWhole(value) ? STEPS.map((step) => value.add(step)) : [];
    const candidates = shifted
      ? await nearestValues(trial, shifted, numeral)
      : stepped.filter((to) => to.gt(0));
    for (const to of candidates) {
      const repair = changeOf(numeral, to);
      if (await trial.solve(repair.edits)) return repair;
    }
    return undefined;
  }
  return { isHard: shifted?.isLinear === false, find };
}

export function changeOf({ value, location, subject, detail }: Numeral, to: Fraction): Repair {
  const title = `${to.gt(value) ? 'Raise' : 'Lower'} ${subject} to ${exactText(to)}`;
  const edits = [{ ...location, insert: numberText(to) }];
  return { kind: 'change', title, detail, location, edits };
}

/** The nearest value that the solver finds, in the spellings to try. */
async function nearestValues(
  trial: Trial,
  { model, shift }: ShiftedModel,
  { value, mayBeNegative }: Numeral,
): Promise<Fraction[]> {
  const limits = mayBeNegative ? [] : [comparison(shift, '>=', constant(value.neg()))];
  const found = await trial.inquiry.ask(model, (solutions) =>
    extremum(solutions.where(...limits), 'minimize', {
      kind: 'abs',
      sort: shift.sort,
      operand: shift,
    }),
  );
  trial.hasDoubts ||= found.kind === 'unknown';
  if (!('value' in found)) return [];
  const { s: sign } = found.best.solution.witness.values.get(SHIFT) as Fraction;
  // The solution at hand need not lie on the side of a limit that none attains.
  const signs = found.kind === 'open' ? [sign, -sign] : [sign];
  return signs.flatMap((direction) => {
    const edge = value.add(found.value.mul(direction));
    const isDecimal = !exactText(edge).includes('/');
    if (found.kind === 'attained' && isDecimal) return [edge];
    const places = Math.max(placesOf(value), placesOf(edge));
    const beyond = EXTRA_PLACES.map((extra) => {
      const unit = new Fraction(direction, 10n ** BigInt(places + extra));
      return edge.div(unit).floor().add(1).mul(unit);
    });
    return [...beyond, edge].filter((to) => mayBeNegative || to.gte(0));
  });
}

function placesOf(value: Fraction): number {
  return exactText(value).split('.')[1]?.length ?? 0;
}

function numberText(value: Fraction): string {
  const text = exactText(value);
  return text.includes('/') ? `(${text})` : text;
}
