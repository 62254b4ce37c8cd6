import { add, equal, floor, implies, ite, type Term } from '../../smt/term';
import { type Fact, type Settlement, sidesOf } from './facts';
import { type Linear, solveFor, total, type Unknowns } from './unknowns';
import type { Variables } from './variables';

/** Settles a symbol that some equation among `facts` gives wherever it is present. */
export function byEquations(
  symbol: Term,
  facts: readonly Fact[],
  unknowns: Unknowns,
  variables: Variables,
): Settlement | undefined {
  const byGuard = new Map<Term, { fact: Fact; solution: Linear }>();
  for (const fact of facts) {
    if (fact.claim.operator !== '=' || byGuard.has(fact.guard)) continue;
    const sides = sidesOf(fact, unknowns);
    if (sides && isSolvable(symbol, sides, unknowns)) {
      byGuard.set(fact.guard, { fact, solution: solveFor(symbol, sides) });
    }
  }
  const cover = byGuard.size > 0 && variables.cover(symbol, byGuard);
  if (!cover) return undefined;
  const cases = cover.map((guard) => byGuard.get(guard)!);

  // What all cases add alike stays outside the choice, so a running total stays one sum.
  const isFree = variables.isUnconfined(symbol);
  const common: Linear = new Map(
    [...((isFree && cases[0]?.solution) || [])].filter(([part, weight]) =>
      cases.every(({ solution }) => solution.get(part)?.equals(weight)),
    ),
  );
  const own = (solution: Linear): Term =>
    total([...solution].filter(([part]) => !common.has(part)));
  const otherwise = isFree && cases[0] ? own(cases[0].solution) : variables.anyValue(symbol);
  const varying = cases.reduce(
    (rest, { fact, solution }) => ite(fact.guard, own(solution), rest),
    otherwise,
  );
  const value = add([total([...common]), varying]);
  const mustBeWhole = symbol.sort === 'Int' && value.sort === 'Real';
  return {
    symbol,
    value,
    spent: cases.map(({ fact }) => fact),
    provisos: mustBeWhole ? cover.map((guard) => implies(guard, equal(floor(value), value))) : [],
  };
}

function isSolvable(symbol: Term, sides: Linear, unknowns: Unknowns): boolean {
  if (!sides.has(symbol)) return false;
  return [...sides.keys()].every((part) => {
    if (part === symbol || unknowns.isKnown(part)) return true;
    // The real is the one to solve for, since nothing then demands that the result be whole.
    return !unknowns.slopesIn(part).has(symbol) && (symbol.sort === 'Real' || part.sort !== 'Real');
  });
}
