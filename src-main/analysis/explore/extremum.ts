import type Fraction from 'fraction.js';
import { constant, type Expression } from '@core/model/expression';
import type { Objective } from '@core/model/model';
import { TreeSizes } from '@core/model/tree-size';
import { abortedAnswer } from '../../smt/abort';
import type { Unknown } from '../../smt/solver';
import { limitAlongCurves } from './curve';
import { type Prospect, prospectOf } from './neighbourhood';
import { comparison, hasValue } from './predicates';
import type { Consistent, Solutions } from './solutions';

export type Extremum =
  | { readonly kind: 'attained'; readonly value: Fraction; readonly best: Consistent }
  /** Solutions come as close to `value` as one likes, and none reaches it. */
  | { readonly kind: 'open'; readonly value: Fraction; readonly best: Consistent }
  | { readonly kind: 'unbounded'; readonly best: Consistent }
  /** No solution gives the expression a value; there may be no solution at all. */
  | { readonly kind: 'absent' }
  | (Unknown & { readonly best?: Consistent });

/** A linear model needs a few rounds for each binary digit of its extreme, at worst. */
const MOST_ROUNDS = 400;
/** Most extremes are proved before this round. */
const TABLES_ROUND = 2;
const CURVE_ROUNDS = [1, 5, 15, 45];
const LARGEST_TABULATED = 20_000;

/** The exact least or greatest value of a numeric expression. `best` is the best solution met. */
export async function extremum(
  solutions: Solutions,
  goal: Objective['goal'],
  expression: Expression,
): Promise<Extremum> {
  if (goal === 'maximize') return supremum(solutions, expression);
  const found = await supremum(solutions, mirrored(expression));
  return 'value' in found ? { ...found, value: found.value.neg() } : found;
}

/** Says so if a known solution shows, with no query, that the expression has no end on that side. */
export function plainlyUnbounded(
  solutions: Solutions,
  goal: Objective['goal'],
  expression: Expression,
): Extremum | undefined {
  const best = solutions.knownWith(hasValue(expression));
  const rising = goal === 'maximize' ? expression : mirrored(expression);
  return best && prospectOf(best.solution, rising) === 'unbounded'
    ? { kind: 'unbounded', best }
    : undefined;
}

function mirrored(expression: Expression): Expression {
  return { kind: 'negate', sort: expression.sort, operand: expression };
}

/**
 * Climbs to the top of each solution's neighbourhood by linear programming, then asks the solver
 * for a higher one. Only its refusal ends the search. Every other round leaps, to save rounds.
 */
async function supremum(solutions: Solutions, expression: Expression): Promise<Extremum> {
  const { signal } = solutions.options;
  if (signal.aborted) return abortedAnswer(signal);
  const first = await solutions.find(hasValue(expression));
  if (first.kind !== 'consistent') return first.kind === 'unknown' ? first : { kind: 'absent' };
  const ask = (comparator: '>' | '>=', bound: Fraction): ReturnType<Solutions['find']> =>
    solutions.find(comparison(expression, comparator, constant(bound)));

  let best = bestKnown(solutions, 'maximize', expression)!.best;
  let prospect = prospectOf(best.solution, expression);
  let ceiling: Fraction | undefined;
  for (let round = 0; round < MOST_ROUNDS; round++) {
    if (CURVE_ROUNDS.includes(round)) prospect = withCurves(prospect, best, expression, ceiling);
    if (prospect === 'unbounded') return { kind: 'unbounded', best };
    const tabulated = round === TABLES_ROUND && (await byTables(solutions, expression));
    if (tabulated) return tabulated;
    const { limit } = prospect;
    const leap = leapFrom(prospect, ceiling, expression.sort === 'integer', round);
    const answer = await (leap ? ask('>=', leap) : ask('>', limit));
    if (answer.kind === 'unknown') return { ...answer, best };
    if (answer.kind === 'consistent') {
      best = bestKnown(solutions, 'maximize', expression)!.best;
      prospect = prospectOf(best.solution, expression);
    } else if (leap) ceiling = leap;
    else {
      const top = await ask('>=', limit);
      if (top.kind === 'unknown') return { ...top, best };
      return top.kind === 'consistent'
        ? { kind: 'attained', value: limit, best: top }
        : { kind: 'open', value: limit, best };
    }
  }
  const detail = `No extreme was reached in ${MOST_ROUNDS} steps. With products of variables it may be irrational or out of reach.`;
  return { kind: 'unknown', reason: 'solver-gave-up', detail, best };
}

function withCurves(
  prospect: Prospect | 'unbounded',
  { solution }: Consistent,
  expression: Expression,
  ceiling: Fraction | undefined,
): Prospect | 'unbounded' {
  if (prospect === 'unbounded') return prospect;
  const limit = limitAlongCurves(solution, expression, ceiling);
  if (limit === 'unbounded') return limit;
  return limit?.gt(prospect.limit) ? { ...prospect, limit } : prospect;
}

/** Where the configurations fix the value, one pass of the tables saves many hard questions. */
async function byTables(
  solutions: Solutions,
  expression: Expression,
): Promise<Extremum | undefined> {
  const { model, root } = solutions;
  if (new TreeSizes(model).of(model.components.get(root)!).parts > LARGEST_TABULATED) return;
  const { tabulate } = await import('../optimize/tabulate');
  const { signal } = solutions.briefly().options;
  const [design] = (await tabulate(model, root, [{ goal: 'maximize', expression }], signal)) ?? [];
  if (!design) return undefined;
  const best = solutions.add({ kind: 'consistent', ...design });
  return { kind: 'attained', value: design.vector[0]!, best };
}

/** Of the solutions found so far. */
export function bestKnown(
  { known }: Solutions,
  goal: Objective['goal'],
  expression: Expression,
): { value: Fraction; best: Consistent } | undefined {
  let top: { value: Fraction; best: Consistent } | undefined;
  for (const { verdict, evaluator } of known) {
    const value = evaluator.value(expression);
    if (typeof value !== 'object') continue;
    if (!top || (goal === 'maximize' ? value.gt(top.value) : value.lt(top.value)))
      top = { value, best: verdict };
  }
  return top;
}

/** A value to demand that is above the limit and below the `ceiling`, which no solution reaches. */
function leapFrom(
  { limit, hope }: Prospect,
  ceiling: Fraction | undefined,
  isWhole: boolean,
  round: number,
): Fraction | undefined {
  if (round % 2 === 1) return undefined;
  const hoped = isWhole ? hope.floor() : hope;
  if (round % 4 === 0 && hoped.gt(limit) && !ceiling?.lte(hoped)) return hoped;
  if (round === 0) return undefined;
  if (!ceiling) return limit.add(limit.abs()).add(2).floor();
  const middle = limit.add(ceiling).div(2);
  if (isWhole) return ceiling.sub(limit).gt(2) ? middle.ceil() : undefined;
  // A rational extreme is, in the end, the simplest fraction that is left.
  return round % 4 === 0 ? simplestBetween(limit, ceiling) : middle;
}

/** Of the fractions strictly between the two, one with the least denominator. */
function simplestBetween(low: Fraction, high: Fraction): Fraction {
  const whole = low.floor();
  if (whole.add(1).lt(high)) return whole.add(1);
  const nearest = high.sub(whole).inverse();
  const inverse = low.equals(whole)
    ? nearest.floor().add(1)
    : simplestBetween(nearest, low.sub(whole).inverse());
  return whole.add(inverse.inverse());
}
