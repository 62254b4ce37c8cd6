import { type Exact, exactKey, order } from '@core/model/exact';
import { commonUnit, floor, least, most, over, plus, times } from './arithmetic';
import { boundsOf, compute, type Gate, type Operator } from './gate';
import { NoTables } from './no-tables';

export type Weighted = readonly [weight: Exact, gate: Gate];

/**
 * Builds gates, each once. Whatever depends on one choice alone becomes a table, whatever the
 * bounds decide becomes a constant, and sums that differ only in scale or offset share one core.
 */
export class Circuit {
  private readonly gatesByStep: Map<string | number, Gate>[] = [];
  private count = 0;

  constant(value: Exact): Gate {
    return this.intern({
      operator: 'constant',
      inputs: [],
      numbers: [value],
      step: -1,
      low: value,
      high: value,
    });
  }

  table(step: number, numbers: readonly Exact[]): Gate {
    const [low, high] = [numbers.reduce(least), numbers.reduce(most)];
    if (order(low, high) === 0) return this.constant(low);
    return this.intern({ operator: 'table', inputs: [], numbers, step, low, high });
  }

  apply(operator: Operator, inputs: readonly Gate[], numbers: readonly Exact[] = []): Gate {
    if (operator === 'if' && inputs[0]!.step < 0) return inputs[inputs[0]!.low === 0 ? 2 : 1]!;
    if (operator === 'if' && inputs[1] === inputs[2]) return inputs[1]!;
    const step = inputs.reduce((last, input) => Math.max(last, input.step), -1);
    if (
      inputs.every((input) => input.step < 0 || (input.operator === 'table' && input.step === step))
    ) {
      const options = inputs.find((input) => input.step === step)!.numbers;
      const valuesAt = (option: number): Exact[] =>
        inputs.map((input) => input.numbers[input.step < 0 ? 0 : option]!);
      return this.table(
        step,
        options.map((_, option) => compute(operator, valuesAt(option), numbers)),
      );
    }
    const bounds = boundsOf(operator, inputs, numbers);
    if (!bounds) throw new NoTables('a divisor may be zero');
    const [low, high] = bounds;
    return order(low, high) === 0
      ? this.constant(low)
      : this.intern({ operator, inputs, numbers, step, low, high });
  }

  extreme(operator: 'min' | 'max', operands: readonly Gate[]): Gate {
    const flat = [
      ...new Set(operands.flatMap((gate) => (gate.operator === operator ? gate.inputs : [gate]))),
    ];
    const isMin = operator === 'min';
    const surest = flat.reduce((best, gate) =>
      order(isMin ? gate.high : best.low, isMin ? best.high : gate.low) < 0 ? gate : best,
    );
    const canWin = (gate: Gate): boolean =>
      order(isMin ? gate.low : surest.low, isMin ? surest.high : gate.high) < 0;
    const inputs = flat.filter((gate) => gate === surest || canWin(gate));
    return inputs.length === 1 ? surest : this.apply(operator, inputs);
  }

  /** Leaves the sums within as they are, which along a chain of totals saves a quadratic cost. */
  roughSum(terms: readonly Weighted[]): Gate {
    return this.apply(
      'sum',
      terms.map(([, gate]) => gate),
      terms.map(([weight]) => weight),
    );
  }

  sum(terms: readonly Weighted[]): Gate {
    const { offset, parts } = this.flatten(terms);
    const [first, second] = parts;
    if (!first) return this.constant(offset);
    const { scale, core } = second ? this.normalise(parts) : { scale: first[0], core: first[1] };
    if (scale === 1 && offset === 0) return core;
    return this.apply('sum', [core, this.constant(1)], [scale, offset]);
  }

  /** Compares the core of the difference with a constant, so that bounds on one sum share it. */
  compare(left: Gate, relation: '<' | '<=' | '=', right: Gate): Gate {
    const { offset, parts } = this.flatten([
      [1, left],
      [-1, right],
    ]);
    if (parts.length === 0) return this.apply(relation, [this.constant(offset), this.constant(0)]);
    const { scale, core } = this.normalise(parts);
    const isUpper = order(scale, 0) > 0;
    const limit = over(times(-1, offset), scale);
    // Tables are scaled to whole numbers, and a whole bound keeps the sweep off fractions.
    const isWhole = relation === '<=' && parts.every(([, { operator }]) => operator === 'table');
    const rounded = isUpper ? floor(limit) : times(-1, floor(times(-1, limit)));
    const bound = this.constant(isWhole ? rounded : limit);
    return this.apply(relation, isUpper ? [core, bound] : [bound, core]);
  }

  /** Merges the tables of each choice, and starts each at 0. */
  flatten(terms: readonly Weighted[]): { offset: Exact; parts: Weighted[] } {
    let offset: Exact = 0;
    const tables = new Map<number, Exact[]>();
    const others = new Map<Gate, Exact>();
    for (const [gate, weight] of weightsOfLeaves(terms)) {
      if (gate.operator === 'constant') offset = plus(offset, times(weight, gate.low));
      else if (gate.operator === 'table') {
        const before = tables.get(gate.step);
        tables.set(
          gate.step,
          gate.numbers.map((number, at) => plus(before?.[at] ?? 0, times(weight, number))),
        );
      } else others.set(gate, weight);
    }

    const parts: Weighted[] = [...others].map(([gate, weight]) => [weight, gate]);
    for (const [step, numbers] of tables) {
      const base = times(-1, numbers[0]!);
      offset = plus(offset, numbers[0]!);
      parts.push([
        1,
        this.table(
          step,
          numbers.map((number) => plus(number, base)),
        ),
      ]);
    }
    const live = parts.filter(([weight, gate]) => weight !== 0 && gate.step >= 0);
    return { offset, parts: live.sort(([, a], [, b]) => a.step - b.step || byKind(a) - byKind(b)) };
  }

  /** Scales to coprime integers, the first of which is positive. */
  private normalise(parts: readonly Weighted[]): { scale: Exact; core: Gate } {
    const numbers = parts.flatMap(([weight, gate]) =>
      gate.operator === 'table' ? gate.numbers : [weight],
    );
    const sizes = numbers.filter((number) => number !== 0);
    const scale = times(Math.sign(order(sizes[0]!, 0)), sizes.reduce(commonUnit, 0));
    const inputs = parts.map(([, gate]) =>
      gate.operator === 'table'
        ? this.table(
            gate.step,
            gate.numbers.map((number) => over(number, scale)),
          )
        : gate,
    );
    const weights = parts.map(([weight, gate]) =>
      gate.operator === 'table' ? 1 : over(weight, scale),
    );
    return { scale, core: inputs.length === 1 ? inputs[0]! : this.apply('sum', inputs, weights) };
  }

  private intern({ operator, inputs, numbers, step, low, high }: Omit<Gate, 'id'>): Gate {
    // One small map for each choice is quicker than a single one with millions of long keys.
    const peers = (this.gatesByStep[step + 1] ??= new Map());
    let key: string | number = operator;
    if (operator === 'constant') key = exactKey(low);
    else {
      for (const { id } of inputs) key += ` ${id}`;
      for (const number of numbers) key += `,${exactKey(number)}`;
    }
    let known = peers.get(key);
    if (!known) {
      known = { id: this.count++, operator, inputs, numbers, step, low, high };
      peers.set(key, known);
    }
    return known;
  }
}

/** Takes nested sums apart, each once however often it is used. */
function weightsOfLeaves(terms: readonly Weighted[]): Map<Gate, Exact> {
  const weights = new Map<Gate, Exact>();
  const add = (gate: Gate, weight: Exact): unknown =>
    weights.set(gate, plus(weights.get(gate) ?? 0, weight));
  for (const [weight, gate] of terms) add(gate, weight);
  const isSum = ({ operator }: Gate): boolean => operator === 'sum';
  const sums = new Set([...weights.keys()].filter(isSum));
  for (const { inputs } of sums) for (const input of inputs) if (isSum(input)) sums.add(input);
  for (const sum of [...sums].sort((a, b) => b.id - a.id)) {
    sum.inputs.forEach((input, at) => add(input, times(weights.get(sum)!, sum.numbers[at]!)));
    weights.delete(sum);
  }
  return weights;
}

function byKind({ operator, id }: Gate): number {
  return operator === 'table' ? -1 : id;
}
