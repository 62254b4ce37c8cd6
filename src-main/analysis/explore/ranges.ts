import type Fraction from 'fraction.js';
import { junction } from '@core/model/check-expression';
import { constant, type Expression } from '@core/model/expression';
import { bestKnown, extremum, type Extremum } from './extremum';
import { comparison, hasValue } from './predicates';
import type { Solutions } from './solutions';

/** Fewer ends are quicker to prove one by one. */
const LEAST_JOINED = 7;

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
  const found = await endsAlreadyMet(solutions, ends);
  for (const end of ends) {
    if (!found.has(end)) found.set(end, await extremum(solutions, end.goal, end.expression));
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
