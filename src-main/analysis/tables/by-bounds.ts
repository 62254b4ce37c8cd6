import { add, apply, floor, ite, negate, ONE, type Term } from '../../smt/term';
import { type Fact, type Settlement, sidesOf } from './facts';
import { solveFor, total, type Unknowns } from './unknowns';
import type { Variables } from './variables';

/**
 * Settles a symbol at its tightest bound on one side, if every other use of it is best off there.
 * `facts` are all that mention it, and `goals` are to be as high as can be.
 */
export function byBounds(
  symbol: Term,
  facts: readonly Fact[],
  goals: readonly Term[],
  unknowns: Unknowns,
  variables: Variables,
): Settlement | undefined {
  const slopeIn = (term: Term): number | undefined => unknowns.slopesIn(term).get(symbol);
  const goalSlopes = goals.map(slopeIn);
  // An equation is a bound on both sides, and stays to hold the symbol on the other.
  const equations = facts.filter(({ term }) => slopeIn(term) === 0);
  const isMonotone =
    !goalSlopes.includes(0) && equations.every(({ claim }) => claim.operator === '=');
  if (symbol.sort === 'Bool' || !isMonotone) return undefined;

  for (const side of [1, -1].filter((slope) => !goalSlopes.includes(slope))) {
    const mirror = (term: Term): Term => (side > 0 ? term : negate(term));
    const spent = facts.filter(({ term }) => slopeIn(term) === side);
    const bounds = lowerBounds(symbol, [...spent, ...equations], mirror, unknowns);
    const cover = bounds && variables.cover(symbol, bounds);
    if (!cover) continue;

    const highest = (values: Term[]): Term => apply('max', symbol.sort, values);
    const covered = cover.reduce(
      (rest, guard) => ite(guard, highest(bounds.get(guard)!), rest),
      mirror(variables.anyValue(symbol)),
    );
    const others = [...bounds].filter(([guard]) => !cover.includes(guard));
    const value = highest([
      covered,
      ...others.map(([guard, values]) => ite(guard, highest(values), covered)),
    ]);
    return { symbol, value: mirror(value), spent };
  }
  return undefined;
}

/** By guard, the least values that the facts allow the mirrored symbol; nothing unless each is a plain bound. */
function lowerBounds(
  symbol: Term,
  facts: readonly Fact[],
  mirror: (term: Term) => Term,
  unknowns: Unknowns,
): Map<Term, Term[]> | undefined {
  const bounds = new Map<Term, Term[]>();
  for (const fact of facts) {
    const { operator } = fact.claim;
    const isStrict = operator === '<';
    const isAttained = isStrict ? symbol.sort === 'Int' : operator === '<=' || operator === '=';
    const isAlone = isAttained && unknowns.slopesIn(fact.term).size === 1;
    const sides = isAlone && sidesOf(fact, unknowns);
    if (!sides || !sides.has(symbol)) return undefined;
    const solution = [...solveFor(symbol, sides)];
    if (!solution.every(([part]) => unknowns.isKnown(part))) return undefined;

    const bound = mirror(total(solution));
    const whole = isStrict ? add([floor(bound), ONE]) : negate(floor(negate(bound)));
    if (!bounds.has(fact.guard)) bounds.set(fact.guard, []);
    bounds.get(fact.guard)!.push(symbol.sort === 'Int' ? whole : bound);
  }
  return bounds;
}
