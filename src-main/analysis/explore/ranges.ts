import { setImmediate } from 'node:timers/promises';
import type Fraction from 'fraction.js';
import { junction } from '@core/model/check-expression';
import { constant, type Expression } from '@core/model/expression';
import { TreeSizes } from '@core/model/tree-size';
import { bestKnown, extremum, plainlyUnbounded, type Extremum } from './extremum';
import { comparison, hasValue } from './predicates';
import type { Solutions } from './solutions';

/** Fewer ends are quicker to prove one by one. */
const LEAST_JOINED = 7;
/** For more ends, a linear programme each would cost more than the queries that it saves. */
const MOST_PROBED = 100;
/** In a tree of more parts, climbing from one solution to the next moves too few values at a time. */
const LARGE_TREE = 100_000;

export interface Range {
  readonly min: Extremum;
  readonly max: Extremum;
}

interface End {
  readonly expression: Expression;
  readonly goal: 'minimize' | 'maximize';
}

/** The least and greatest value of each numeric expression. */
export async function rangesOf(
  solutions: Solutions,
  expressions: readonly Expression[],
): Promise<Range[]> {
  const ends = expressions.flatMap((expression): End[] => [
    { expression, goal: 'minimize' },
    { expression, goal: 'maximize' },
  ]);
  const found = await endsAtBounds(solutions, ends);
  const open = (): End[] => ends.filter((end) => (found.get(end)?.kind ?? 'unknown') === 'unknown');
  // An endless one would spoil a joint proof, and cost it a round.
  const { length } = open();
  for (const end of length >= LEAST_JOINED && length <= MOST_PROBED ? open() : []) {
    // No query is asked here, so a deadline or Cancel needs this pause to get through.
    await setImmediate();
    if (solutions.options.signal.aborted) break;
    const endless = plainlyUnbounded(solutions, end.goal, end.expression);
    if (endless) found.set(end, endless);
  }
  for (const [end, answer] of await endsAlreadyMet(solutions, open())) found.set(end, answer);
  // One that is too hard must not take the time of all the others.
  for (const end of open().length > 2 ? open() : [])
    found.set(end, await extremum(solutions.briefly(), end.goal, end.expression));
  for (const end of open()) {
    const earlier = found.get(end);
    if (earlier?.kind !== 'unknown' || earlier.reason === 'timeout')
      found.set(end, await extremum(solutions, end.goal, end.expression));
  }
  return expressions.map((_, at) => ({
    min: found.get(ends[2 * at]!)!,
    max: found.get(ends[2 * at + 1]!)!,
  }));
}

/** Over the solutions found so far. */
export function knownRange(solutions: Solutions, expression: Expression): Range {
  return {
    min: knownEnd(solutions, { expression, goal: 'minimize' }),
    max: knownEnd(solutions, { expression, goal: 'maximize' }),
  };
}

function knownEnd(solutions: Solutions, { expression, goal }: End): Extremum {
  const known = bestKnown(solutions, goal, expression);
  return known ? { kind: 'attained', ...known } : { kind: 'absent' };
}

/** The one value that is left, if there is only one. */
export function onlyValue({ min, max }: Range): Fraction | undefined {
  const isPoint = min.kind === 'attained' && max.kind === 'attained' && min.value.equals(max.value);
  return isPoint ? min.value : undefined;
}

/** A solution that reaches a value's bound needs no proof that there is none beyond it. */
async function endsAtBounds(
  solutions: Solutions,
  ends: readonly End[],
): Promise<Map<End, Extremum>> {
  const found = new Map<End, Extremum>();
  const { model, root } = solutions;
  const isLarge = new TreeSizes(model).of(model.components.get(root)!).parts > LARGE_TREE;
  for (const end of ends) {
    if (solutions.options.signal.aborted) break;
    const value = solutions.boundsOf(end.expression)[end.goal === 'minimize' ? 'low' : 'high'];
    if (!value) continue;
    const isReached = comparison(end.expression, '=', constant(value));
    const best = isLarge
      ? await solutions.briefly().find(isReached)
      : solutions.knownWith(isReached);
    if (best?.kind === 'consistent') found.set(end, { kind: 'attained', value, best });
  }
  return found;
}

/** Known solutions hold most extremes already, and one refusal proves that for all of them. */
async function endsAlreadyMet(
  solutions: Solutions,
  ends: readonly End[],
): Promise<Map<End, Extremum>> {
  let claims = ends.map((end) => {
    const { expression, goal } = end;
    const answer = knownEnd(solutions, end);
    const doubt =
      'value' in answer
        ? comparison(expression, goal === 'minimize' ? '<' : '>', constant(answer.value))
        : hasValue(expression);
    return { end, answer, doubt };
  });
  while (claims.length >= LEAST_JOINED) {
    const anyDoubt = junction(
      'any',
      claims.map(({ doubt }) => doubt),
    );
    const verdict = await solutions.briefly().find(anyDoubt);
    if (verdict.kind === 'inconsistent')
      return new Map(claims.map(({ end, answer }) => [end, answer]));
    if (verdict.kind === 'unknown') break;
    claims = claims.filter(({ doubt }) => !solutions.knownWith(doubt));
  }
  return new Map();
}
