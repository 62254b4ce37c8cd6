import Fraction from 'fraction.js';
import type { Repair } from '@core/contract/conflict';
import { constant } from '@core/model/expression';
import type { Model } from '@core/model/model';
import { TreeSizes } from '@core/model/tree-size';
import { exactText, isWhole } from '@core/model/value';
import { extremum } from '../explore/extremum';
import { comparison } from '../explore/predicates';
import { clausesOf } from './clauses';
import type { Evidence } from './lead';
import type { Numeral } from './numerals';
import { Relaxer } from './relaxer';
import { SHIFT, type ShiftedModel, shiftedModel } from './shifted-model';
import { Slicer } from './slicer';
import type { Trial } from './trial';

/** For a number that shapes the model, such as a size, and so cannot be left to the solver. */
const STEPS = [1, -1, 2, -2, 3, -3, 4, -4];
const LARGEST_SHIFTED = 20_000;
const EXTRA_PLACES = [2, 6];

export interface Change {
  /** Whether finding it takes a product of unknowns, which may be slow. */
  readonly isHard: boolean;
  find(): Promise<Repair | undefined>;
}

/** The least change to a number with which the model is consistent. */
export function nearestChange(trial: Trial, evidence: Evidence, numeral: Numeral): Change {
  const { model, root } = evidence;
  const { value } = numeral;
  const nudged = numeral.isSize
    ? undefined
    : trial.modelAfter(changeOf(numeral, value.add(1)).edits);
  const whole = (): ShiftedModel | undefined => nudged && shiftedModel(model, nudged, root);
  // No change is nearer than the nearest that ends the conflict, which is far quicker to find.
  const narrow = nudged && trial.inquiry.isLarge ? shiftedConflict(evidence, nudged) : undefined;
  const shifted = narrow ?? whole();

  async function firstSolved(candidates: readonly Fraction[]): Promise<Repair | undefined> {
    for (const to of candidates) {
      const repair = changeOf(numeral, to);
      if (await trial.solve(repair.edits)) return repair;
    }
    return undefined;
  }
  async function find(): Promise<Repair | undefined> {
    const stepped = isWhole(value) ? STEPS.map((step) => value.add(step)) : [];
    if (!shifted) return firstSolved(stepped.filter((to) => to.gt(0)));
    const candidates = await nearestValues(trial, shifted, numeral);
    const repair = await firstSolved(candidates);
    if (repair || !narrow || candidates.length === 0) return repair;
    const wider = isWorthShifting(trial, evidence, numeral) && whole();
    trial.hasDoubts ||= !wider;
    return wider ? firstSolved(await nearestValues(trial, wider, numeral)) : undefined;
  }
  return { isHard: shifted?.isLinear === false, find };
}

/** A shift below the root ties all instances together, so that no summary stands for any. */
function isWorthShifting({ inquiry }: Trial, { model, root }: Evidence, numeral: Numeral): boolean {
  const { parts } = new TreeSizes(model).of(model.components.get(root)!);
  return inquiry.isThorough || numeral.confinedTo?.owner === root || parts <= LARGEST_SHIFTED;
}

function shiftedConflict(
  { model, root, clauses }: Evidence,
  nudged: Model,
): ShiftedModel | undefined {
  const ids = new Set(clauses.map(({ id }) => id));
  const [before, after] = [model, nudged].map((version) => {
    const kept = clausesOf(version, root).filter(({ id }) => ids.has(id));
    return new Slicer(root).slice(new Relaxer(version, root).keeping(kept));
  }) as [Model, Model];
  const isAlike = [...before.components.keys()].every((name) => after.components.has(name));
  return isAlike ? shiftedModel(before, after, root) : undefined;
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
