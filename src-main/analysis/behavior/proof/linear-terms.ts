import { operate } from '@core/model/exact';
import { add, equal, multiply, not, or } from '../../../smt/term';
import type { Weights } from '../invariants/balance';
import type { Net } from '../invariants/net';
import type { MarkingTerms } from './marking-terms';
import { assertAtMostOne, termOf } from './state-terms';

/** Says that each sum keeps its initial value: as clauses where it guards a single resource. */
export function assertLinear(state: MarkingTerms, sums: readonly Weights[]): void {
  const asClauses = sums.filter((weights) => {
    if (assertClauses(state, weights)) return true;
    assertSum(state, weights);
    return false;
  });
  // The sum that a proof needs may be one of those plus many of these, which only simplex can add up.
  for (const weights of asClauses)
    if ([...weights.keys()].every((place) => state.hasToken(place))) assertSum(state, weights);
}

/** Whether it could. */
function assertClauses(state: MarkingTerms, weights: Weights): boolean {
  const { script, net } = state;
  const isOverPlaces = [...weights.keys()].every((column) => column < net.places.length);
  const shares = isOverPlaces && (asShares(net, weights, 1) ?? asShares(net, weights, -1));
  if (!shares) return false;

  const { total, byAutomaton } = shares;
  const holders = [...byAutomaton].map(([automaton, shareOf]) => {
    script.assert(not(state.inPlaces(automaton, (place) => shareOf(place) > total)));
    return state.inPlaces(automaton, (place) => shareOf(place) === total);
  });
  if (total === 0) return true;
  script.assert(or(holders));
  assertAtMostOne(script, holders);
  return true;
}

function assertSum(state: MarkingTerms, weights: Weights): void {
  const { places, initial, system } = state.net;
  const terms = [...weights].map(([column, weight]) => {
    const place = places[column];
    const variable = column - places.length;
    const now = place ? state.token(column) : state.value(variable);
    const atFirst = place
      ? Number(initial[place.automaton] === column)
      : system.variables[variable]!.initial;
    return { now: multiply(termOf(weight), now), atFirst: termOf(operate(weight, '*', atFirst)) };
  });
  state.script.assert(
    equal(add(terms.map(({ now }) => now)), add(terms.map(({ atFirst }) => atFirst))),
  );
}

/** Shifts each automaton's weights to start at 0. Fails if a place has part of the total. */
function asShares(
  { places, placesOf, initial }: Net,
  weights: Weights,
  sign: 1 | -1,
): { total: number; byAutomaton: Map<number, (place: number) => number> } | undefined {
  const weightOf = (place: number): number => sign * (weights.get(place) ?? 0);
  const byAutomaton = new Map<number, (place: number) => number>();
  let total = 0;
  for (const automaton of new Set([...weights.keys()].map((place) => places[place]!.automaton))) {
    const least = Math.min(...placesOf[automaton]!.map(weightOf));
    byAutomaton.set(automaton, (place) => weightOf(place) - least);
    total += weightOf(initial[automaton]!) - least;
  }
  const isAllOrNothing = [...byAutomaton].every(([automaton, shareOf]) =>
    placesOf[automaton]!.every((place) => shareOf(place) === 0 || shareOf(place) >= total),
  );
  return isAllOrNothing ? { total, byAutomaton } : undefined;
}
