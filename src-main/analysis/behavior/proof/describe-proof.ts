import { variablePath } from '@core/behavior/describe';
import { type Exact, fractionOf, operate } from '@core/model/exact';
import type { InvariantProof } from '@core/contract/behavior';
import { exactText } from '@core/model/value';
import type { Weights } from '../invariants/balance';
import type { InteractionInvariants } from '../invariants/interaction-invariants';
import type { Net } from '../invariants/net';

const [MOST_SAMPLES, MOST_TERMS] = [3, 12];

export function describeProof(
  method: InvariantProof['method'],
  { net, linear, traps, exclusions, reused }: InteractionInvariants,
): InvariantProof {
  const places = net.places.length;
  if (method === 'intervals')
    return { method, places, linear: 0, traps: 0, pairs: 0, reused: 0, samples: [] };
  const sums = linear.filter(({ size }) => size > 1 && size <= MOST_TERMS).slice(0, MOST_SAMPLES);
  const clauses = traps.filter(({ length }) => length <= MOST_TERMS).slice(0, MOST_SAMPLES);
  const samples = [
    ...sums.map((weights) => sumText(net, weights)),
    ...clauses.map((trap) => trap.map((place) => placeText(net, place)).join(' or ')),
  ];
  const pairs = exclusions.reduce((count, { rivals }) => count + rivals.length, 0);
  return { method, places, linear: linear.length, traps: traps.length, pairs, reused, samples };
}

/** Such as `[f[0] at held] = [p[0] at half] + [p[0] at eat]`, where brackets count 1 if true. */
function sumText(net: Net, weights: Weights): string {
  const { places, initial, system } = net;
  const sides: [string[], string[]] = [[], []];
  let total: Exact = 0;
  for (const [column, weight] of weights) {
    const [place, variable] = [places[column], column - places.length];
    const text = place ? `[${placeText(net, column)}]` : variablePath(system, variable);
    const start = place
      ? Number(initial[place.automaton] === column)
      : system.variables[variable]!.initial;
    sides[weight > 0 ? 0 : 1].push(Math.abs(weight) === 1 ? text : `${Math.abs(weight)} * ${text}`);
    total = operate(total, '+', operate(weight, '*', start));
  }
  if (total !== 0) sides[1].push(exactText(fractionOf(total)));
  return sides.map((terms) => terms.join(' + ').replace('+ -', '- ') || '0').join(' = ');
}

function placeText({ system, places }: Net, place: number): string {
  const { automaton, name } = places[place]!;
  const { path, component } = system.automata[automaton]!;
  return `${path || component} at ${name}`;
}
