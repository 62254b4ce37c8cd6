import type { Exact } from '@core/model/exact';
import type { Circuit } from './circuit';
import { concaveTop, dot, type Slope } from './concave-top';
import { plus, times } from './arithmetic';
import type { Gate } from './gate';

/** Says that `total` is at most `most`. */
export interface Cap {
  readonly total: Gate;
  readonly most: Exact;
}

/** A weighted sum of caps, which holds wherever they all do, and the weight of the first in it. */
export interface Blend extends Cap {
  readonly firstWeight: number;
}

const MOST_CAPS = 8;
const LARGEST_WEIGHT = 100_000;
const MOST_PRODUCTS = 20_000_000;

/** The demands that cap a sum, those over the most terms first. */
export function capsAmong(circuit: Circuit, demands: readonly Gate[]): Cap[] {
  const width = ({ inputs }: Gate): number => inputs[0]!.inputs.length + inputs[1]!.inputs.length;
  return [...new Set(demands)]
    .filter(
      ({ operator, inputs }) =>
        operator.startsWith('<') && inputs.some((it) => it.operator === 'sum'),
    )
    .sort((a, b) => width(b) - width(a))
    .slice(0, MOST_CAPS)
    .map(({ inputs: [left, right] }) => ({
      total: circuit.sum([
        [1, left!],
        [-1, right!],
      ]),
      most: 0,
    }));
}

/**
 * Weighs the caps by their Lagrange multipliers. Where they are tight together, their blend leaves
 * so little room that it prunes nearly every row. Floating point only picks the weights, and any
 * weights are sound.
 */
export function blend(circuit: Circuit, caps: readonly Cap[]): Blend | undefined {
  const spans = caps.map(({ total }) => Number(total.high) - Number(total.low));
  const { choices, start } = excesses(circuit, caps, spans);
  const products = choices.flat().length * caps.length;
  let work = 0;
  const slopeAt = (others: readonly number[]): Slope => {
    const weights = [1, ...others];
    const excess = [...start];
    for (const options of choices) {
      const least = options.reduce((best, it) =>
        dot(it, weights) < dot(best, weights) ? it : best,
      );
      least.forEach((amount, at) => (excess[at]! += amount));
    }
    work += products;
    // A flat slope ends the search.
    return { height: dot(excess, weights), gradient: work < MOST_PRODUCTS ? excess.slice(1) : [] };
  };

  const shares = [1, ...concaveTop(caps.length - 1, slopeAt)].map(
    (share, at) => share / spans[at]!,
  );
  const weights = shares.map((share) => Math.round((LARGEST_WEIGHT * share) / Math.max(...shares)));
  if (!weights.every((weight) => weight >= 0)) return undefined;
  return {
    total: circuit.sum(caps.map(({ total }, at) => [weights[at]!, total])),
    most: caps.reduce<Exact>((sum, { most }, at) => plus(sum, times(weights[at]!, most)), 0),
    firstWeight: weights[0]!,
  };
}

/** For each option of each choice, what it adds to each cap's excess, in units of that cap's span. */
function excesses(
  circuit: Circuit,
  caps: readonly Cap[],
  spans: readonly number[],
): { choices: number[][][]; start: number[] } {
  const choices = new Map<number | Gate, number[][]>();
  const start = caps.map(({ total, most }, at) => {
    const { offset, parts } = circuit.flatten([[1, total]]);
    for (const [weight, gate] of parts) {
      // Anything but a table counts as a choice between its bounds.
      const [key, amounts] =
        gate.operator === 'table' ? [gate.step, gate.numbers] : [gate, [gate.low, gate.high]];
      if (!choices.has(key))
        choices.set(
          key,
          amounts.map(() => caps.map(() => 0)),
        );
      choices.get(key)!.forEach((option, index) => {
        option[at] = (Number(weight) * Number(amounts[index])) / spans[at]!;
      });
    }
    return (Number(offset) - Number(most)) / spans[at]!;
  });
  return { choices: [...choices.values()], start };
}
