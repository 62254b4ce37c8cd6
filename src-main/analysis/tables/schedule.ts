import type { Circuit } from './circuit';
import { type Exact, plus, times } from './exact';
import { type Gate, type Operator, slopes, WANTS } from './gate';

/** What happens when one choice is made. */
export interface Stage {
  /** Those that become known, inputs first. */
  readonly gates: Gate[];
  /** Of those, the ones that must be true. */
  readonly checks: Gate[];
  /** All that later stages and the objectives need: the columns of the table after this stage. */
  readonly columns: Gate[];
}

export interface Schedule {
  readonly stages: readonly Stage[];
  readonly constants: readonly Gate[];
  /** Set when the bounds alone refute a demand. */
  readonly isHopeless: boolean;
  readonly goals: readonly Gate[];
  /** In which direction each gate is better for every use of it. */
  readonly wants: ReadonlyMap<Gate, number>;
}

/** `demands` must be true, and `goals` as high as can be. */
export function schedule(
  circuit: Circuit,
  choices: number,
  demands: readonly Gate[],
  goals: readonly Gate[],
): Schedule {
  const chainer = new Chainer(circuit);
  const checks = new Set(
    demands.flatMap((demand) => [chainer.chained(demand), ...chainer.earlyChecks(demand)]),
  );
  const goalGates = goals.map((gate) => chainer.chained(gate));

  const wants = new Map<Gate, number>();
  const lastUse = new Map<Gate, number>();
  const use = (gate: Gate, want: number, step: number): void => {
    wants.set(gate, (wants.get(gate) ?? 0) | want);
    lastUse.set(gate, Math.max(lastUse.get(gate) ?? -1, step));
  };
  for (const check of checks) use(check, WANTS.high, check.step);
  for (const gate of goalGates) use(gate, WANTS.high, choices);

  const reached = new Set(wants.keys());
  for (const gate of reached) for (const input of gate.inputs) reached.add(input);
  const gates = [...reached].sort((a, b) => a.id - b.id);
  for (const gate of gates.toReversed().filter(({ inputs }) => inputs.length > 0)) {
    const want = wants.get(gate)!;
    const opposite = want === WANTS.exact ? want : WANTS.exact - want;
    slopes(gate.operator as Operator, gate.inputs, gate.numbers).forEach((slope, at) => {
      use(gate.inputs[at]!, slope === 0 ? WANTS.exact : slope > 0 ? want : opposite, gate.step);
    });
  }

  const stages = Array.from({ length: choices }, (): Stage => ({
    gates: [],
    checks: [],
    columns: [],
  }));
  for (const gate of gates.filter(({ step }) => step >= 0)) {
    stages[gate.step]!.gates.push(gate);
    if (checks.has(gate)) stages[gate.step]!.checks.push(gate);
    for (let step = gate.step; step < lastUse.get(gate)!; step++) stages[step]!.columns.push(gate);
  }
  const isHopeless = [...checks].some(({ high }) => high === 0);
  return {
    stages,
    isHopeless,
    constants: gates.filter(({ step }) => step < 0),
    goals: goalGates,
    wants,
  };
}

/** Rewrites sums and extremes as running totals, so that a table keeps one column for each. */
class Chainer {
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
