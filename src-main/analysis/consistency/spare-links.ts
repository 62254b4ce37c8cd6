import type { Valuation } from '../../smt/script';
import type { Answer, Query } from '../../smt/solver';
import { and, not, or, type Term } from '../../smt/term';
import type { Encoding } from './encoding';

/** Keeps the elected configurations, and drops links by choice until each that is left is needed. */
export async function dropSpareLinks(
  encoding: Encoding,
  assumptions: readonly Term[],
  found: Valuation,
  solve: (query: Query) => Promise<Answer>,
): Promise<Valuation> {
  const { script, ledger, instances } = encoding;
  const pairs = ledger.choicePairs();
  if (pairs.length === 0) return found;
  const elected = instances.flatMap(({ elections }) =>
    [...elections.values()].filter((term) => found(term)),
  );

  for (let valueOf = found; ;) {
    const isMade = (guards: readonly Term[]): boolean => guards.some((guard) => valueOf(guard));
    const unmake = (guards: readonly Term[]): Term => not(or(guards));
    const made = pairs.filter(isMade);
    if (made.length === 0) return valueOf;
    const stayUnmade = pairs.filter((guards) => !isMade(guards)).map(unmake);
    const fewer = and([...assumptions, ...elected, ...stayUnmade, or(made.map(unmake))]);
    const answer = await solve(script.query([], fewer));
    if (answer.kind !== 'sat') return valueOf;
    valueOf = script.valuation(answer.values);
    // A solver that ignores the demand would keep this going for ever.
    if (pairs.filter(isMade).length >= made.length) return valueOf;
  }
}
