import type { State } from '@core/behavior/system';
import { compare } from '../../../smt/term';
import { isSmall } from '../invariants/balance';
import { gcd } from '../invariants/linear-invariants';
import { SuccessorTerms } from '../proof/successor-terms';
import type { Family } from './family';
import { FreeState, type Solving } from './free-state';
import type { Samples } from './samples';
import { FIXED, type Stage } from './stage';
import { type Column, copiesOf, sumOf, type Tally } from './tally';

const [MOST_COLUMNS, MOST_TALLIES] = [200, 12];

/**
 * Guesses them from the sums that are constant in the samples, and keeps those that are proved.
 * They are `of` counters, or of locations alone.
 */
export async function findTallies(
  of: 'counters' | 'locations',
  family: Family,
  samples: Samples,
  solving: Solving,
): Promise<Tally[]> {
  const { smallest } = family;
  const columns = columnsOf(smallest);
  const isCounter = ({ location }: Column): boolean => location === undefined;
  if ((of === 'counters' && !columns.some(isCounter)) || columns.length > MOST_COLUMNS) return [];

  const guesses = constantSums(columns, samples, smallest).flatMap((weights) =>
    [1, -1].flatMap((sign) => tallyOf(columns, weights, sign, smallest) ?? []),
  );
  const wanted = guesses.filter(({ terms }) => terms.some(isCounter) === (of === 'counters'));
  const tallies: Tally[] = [];
  for (const guess of wanted.slice(0, MOST_TALLIES))
    if (await neverRises(guess, family, solving)) tallies.push(guess);
  return tallies;
}

/** The elements' locations, the other locations, then the integers outside the arrays. */
function columnsOf(smallest: Stage): Column[] {
  const { owners, system } = smallest;
  const places = system.automata.flatMap(({ locations }, cell) =>
    [...locations.keys()].slice(1).map((location) => ({ cell, location })),
  );
  const counters = system.variables.flatMap(({ type, initial }, variable) =>
    type.sort === 'integer' && typeof initial === 'number' && isSmall(initial)
      ? { cell: smallest.cellOf(variable) }
      : [],
  );
  const isFixed = ({ cell }: Column): boolean => owners[cell] === FIXED;
  return [
    ...places.filter((place) => !isFixed(place)),
    ...[...places, ...counters].filter(isFixed),
  ];
}

/** Weights by column. Each sum gives one column in terms of earlier ones. */
function constantSums(columns: readonly Column[], samples: Samples, smallest: Stage): number[][] {
  const start = columns.map((column) => startOf(column, smallest));
  let sums = columns.map((_, own) => columns.map((_, at) => Number(at === own)));
  for (const { stage, states } of samples.explored) {
    const copies = columns.map(({ cell }) => copiesOf(cell, stage, smallest));
    const changeIn = (state: State): number[] =>
      columns.map(({ location }, at) => {
        const values = copies[at]!.map((cell) => Number(stage.valueAt(cell, state)));
        if (location === undefined) return values[0]! - start[at]!;
        return values.filter((value) => value === location).length;
      });
    for (const state of states) if (sums.length > 0) sums = keptBy(changeIn(state), sums);
  }
  return sums;
}

/** One step of Gaussian elimination: a basis of those combinations that the change leaves at 0. */
function keptBy(change: readonly number[], sums: number[][]): number[][] {
  const totals = sums.map((sum) =>
    sum.reduce((total, weight, at) => total + weight * change[at]!, 0),
  );
  const pivot = totals.findIndex((total) => total !== 0);
  if (pivot < 0) return sums;
  return sums.flatMap((sum, at) => {
    const mixed = sum.map(
      (weight, column) => weight * totals[pivot]! - sums[pivot]![column]! * totals[at]!,
    );
    if (at === pivot || !mixed.every(Number.isSafeInteger)) return [];
    const divisor = mixed.reduce(gcd, 0);
    return divisor > 0 ? [mixed.map((weight) => weight / divisor)] : [];
  });
}

function tallyOf(
  columns: readonly Column[],
  weights: readonly number[],
  sign: number,
  smallest: Stage,
): Tally | undefined {
  const terms = columns
    .map((column, at) => ({ ...column, weight: sign * weights[at]! }))
    .filter(({ weight }) => weight !== 0);
  const isUsable =
    terms.length > 1 &&
    terms.every(
      ({ cell, weight }) => isSmall(weight) && (weight > 0 || smallest.owners[cell] === FIXED),
    );
  const bound = terms.reduce((total, term) => total + term.weight * startOf(term, smallest), 0);
  return isUsable ? { terms, bound } : undefined;
}

/** A step changes the sum as it does among its own elements, plus what further receivers add. */
async function neverRises(tally: Tally, family: Family, solving: Solving): Promise<boolean> {
  const { smallest, fragment } = family;
  if (receiverMayAdd(tally, family)) return false;
  for (const stage of family.around(smallest, fragment.stepWidth - 1)) {
    const state = new FreeState(stage.system);
    const next = new SuccessorTerms(stage.system, state);
    const sum = sumOf(tally, stage, smallest);
    state.script.assert(compare(state.number(sum, []), '<', next.number(sum, [])));
    if ((await state.answer(solving)).kind !== 'unsat') return false;
  }
  return true;
}

function receiverMayAdd({ terms }: Tally, { roomy, smallest }: Family): boolean {
  const weights = new Map(
    terms.flatMap(({ cell, location, weight }) =>
      copiesOf(cell, roomy, smallest).map((copy) => [`${copy} ${location}`, weight]),
    ),
  );
  return roomy.system.interactions
    .flatMap(({ parties }) => parties)
    .filter(({ automaton, isReceiver }) => isReceiver && roomy.owners[automaton] !== FIXED)
    .some(({ automaton, edges }) => {
      const weightAt = (location: number): number => weights.get(`${automaton} ${location}`) ?? 0;
      return edges.some(({ from, to }) => from.some((one) => weightAt(one) < weightAt(to)));
    });
}

function startOf({ cell, location }: Column, smallest: Stage): number {
  if (location !== undefined) return 0;
  return Number(smallest.system.variables[smallest.variableOf(cell)]!.initial);
}
