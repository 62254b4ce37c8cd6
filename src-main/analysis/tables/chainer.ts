import type { Exact } from '@core/model/exact';
import type { Circuit } from './circuit';
import { plus, times } from './arithmetic';
import type { Gate, Operator } from './gate';

/** Rewrites sums and extremes as running totals, so that a table keeps one column for each. */
export class Chainer {
  private readonly known = new Map<Gate, Gate>();
  private readonly runningTotals = new Map<Gate, Gate[]>();

  constructor(private readonly circuit: Circuit) {}

  chained(gate: Gate): Gate {
    if (gate.inputs.length === 0) return gate;
    if (!this.known.has(gate)) this.known.set(gate, this.rebuild(gate));
    return this.known.get(gate)!;
  }

  /** For a bound on a sum: the bounds that its running totals must keep for it to stay in reach. */
  earlyChecks({ operator, inputs }: Gate): Gate[] {
    const core = inputs.find((input) => input.operator === 'sum');
    const bound = inputs.find((input) => input.step < 0);
    if (!core || !bound || !['<', '<=', '='].includes(operator)) return [];
    const { circuit } = this;
    const whole = this.chained(core);
    const rest = (end: 'low' | 'high', total: Gate): Exact =>
      plus(whole[end], times(-1, total[end]));
    const room = (end: 'low' | 'high', total: Gate): Gate =>
      circuit.constant(plus(bound.low, times(-1, rest(end, total))));
    return this.runningTotals
      .get(core)!
      .flatMap((total) => [
        ...(operator === '=' || core === inputs[0]
          ? [circuit.apply('<=', [total, room('low', total)])]
          : []),
        ...(operator === '=' || core === inputs[1]
          ? [circuit.apply('<=', [room('high', total), total])]
          : []),
      ]);
  }

  private rebuild(gate: Gate): Gate {
    const operator = gate.operator as Operator;
    const parts = gate.inputs.map((input, at) => ({
      input: this.chained(input),
      weight: gate.numbers[at]!,
    }));
    const combine = (some: typeof parts): Gate =>
      this.circuit.apply(
        operator,
        some.map(({ input }) => input),
        operator === 'sum' ? some.map(({ weight }) => weight) : [],
      );
    if (operator !== 'sum' && operator !== 'min' && operator !== 'max') return combine(parts);

    parts.sort((a, b) => a.input.step - b.input.step);
    const totals: Gate[] = [];
    let pending: typeof parts = [];
    parts.forEach((part, at) => {
      pending.push(part);
      if (parts[at + 1]?.input.step === part.input.step) return;
      totals.push(combine(pending));
      pending = [{ input: totals.at(-1)!, weight: 1 }];
    });
    this.runningTotals.set(gate, totals.slice(0, -1));
    return totals.at(-1)!;
  }
}
