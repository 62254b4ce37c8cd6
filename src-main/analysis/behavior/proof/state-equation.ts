import type { Edge } from '@core/behavior/system';
import type { Script, Valuation } from '../../../smt/script';
import { add, compare, equal, multiply, type Term, ZERO } from '../../../smt/term';
import { changeBy, CONSTANT } from '../invariants/balance';
import type { Move, Net } from '../invariants/net';
import { termOf, UNNAMED } from './state-terms';

/** How often each interaction and edge fires; those that do not are left out. */
export interface FiringCounts {
  readonly interactions: ReadonlyMap<number, number>;
  readonly edges: ReadonlyMap<Edge, number>;
}

export interface EndState {
  token(place: number): Term;
  /** Nothing for a variable that may have any value. */
  value(variable: number): Term | undefined;
}

/**
 * Says that the end state is the initial one plus whole numbers of firings, for every place and
 * for every variable that changes only by constants.
 */
export function assertStateEquation(
  script: Script,
  net: Net,
  end: EndState,
): (valuation: Valuation) => FiringCounts {
  const count = (): Term => {
    const symbol = script.want(script.declare('Int', UNNAMED));
    script.assert(compare(ZERO, '<=', symbol));
    return symbol;
  };
  const firings = net.transitions.map(count);
  const moveCounts = new Map<Move, Term>();
  net.transitions.forEach(({ parts }, transition) => {
    for (const moves of parts) {
      if (moves.every(({ from, to, edge, updates }) => from === to && !edge && !updates.length))
        continue;
      const counts = moves.length === 1 ? [firings[transition]!] : moves.map(count);
      if (moves.length > 1) script.assert(equal(add(counts), firings[transition]!));
      moves.forEach((move, at) => moveCounts.set(move, counts[at]!));
    }
  });

  const { places, initial, system, unfolded } = net;
  const flows: Term[][] = [
    ...places.map(({ automaton }, place) => [termOf(Number(initial[automaton] === place))]),
    ...system.variables.map(({ initial }) => [termOf(initial)]),
  ];
  const irregular = new Set([...unfolded].map((variable) => places.length + variable));
  for (const [move, times] of moveCounts) {
    for (const [key, weights] of changeBy(net, move)) {
      for (const [column, amount] of weights) {
        if (key === CONSTANT) flows[column]!.push(multiply(termOf(amount), times));
        else irregular.add(column);
      }
    }
  }
  flows.forEach((flow, column) => {
    if (irregular.has(column)) return;
    const last = column < places.length ? end.token(column) : end.value(column - places.length);
    if (last) script.assert(equal(add(flow), last));
  });

  return (valuation) => {
    const interactions = new Map<number, number>();
    const edges = new Map<Edge, number>();
    net.transitions.forEach(({ interaction }, transition) => {
      const times = Number(valuation(firings[transition]!));
      if (times > 0) interactions.set(interaction, times);
    });
    for (const [{ edge }, term] of moveCounts) {
      const times = Number(valuation(term));
      if (edge && times > 0) edges.set(edge, (edges.get(edge) ?? 0) + times);
    }
    return { interactions, edges };
  };
}
