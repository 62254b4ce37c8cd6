import type { Task } from './best-designs';
import { Chainer } from './chainer';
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
  /** The same for the implied demands, which prune rows but need not tell them apart. */
  readonly leanings: ReadonlyMap<Gate, number>;
}

/** `demands` must be true, `implied` follow from them, and `goals` are to be as high as can be. */
export function schedule(
  { circuit, optionCounts, demands, goals }: Task,
  implied: readonly Gate[],
): Schedule {
  const choices = optionCounts.length;
  const chainer = new Chainer(circuit);
  const checksOf = (demand: Gate): Gate[] => [
    chainer.chained(demand),
    ...chainer.earlyChecks(demand),
  ];
  const [needed, helpful] = [demands.flatMap(checksOf), implied.flatMap(checksOf)];
  const checks = new Set([...needed, ...helpful]);
  const goalGates = goals.map((gate) => chainer.chained(gate));
  const wants = directionsBelow([...needed, ...goalGates]);
  const leanings = directionsBelow(helpful);

  const gates = [...new Set([...wants.keys(), ...leanings.keys()])].sort((a, b) => a.id - b.id);
  const lastUse = new Map<Gate, number>();
  for (const { inputs, step } of gates) {
    for (const input of inputs) lastUse.set(input, Math.max(lastUse.get(input) ?? -1, step));
  }
  for (const gate of goalGates) lastUse.set(gate, choices);

  const stages = Array.from({ length: choices }, (): Stage => ({
    gates: [],
    checks: [],
    columns: [],
  }));
  for (const gate of gates.filter(({ step }) => step >= 0)) {
    stages[gate.step]!.gates.push(gate);
    if (checks.has(gate)) stages[gate.step]!.checks.push(gate);
    for (let step = gate.step; step < (lastUse.get(gate) ?? 0); step++)
      stages[step]!.columns.push(gate);
  }
  const isHopeless = [...checks].some(({ high }) => high === 0);
  return {
    stages,
    isHopeless,
    constants: gates.filter(({ step }) => step < 0),
    goals: goalGates,
    wants,
    leanings,
  };
}

/** In which direction each gate is better, if all of `tops` are wanted high. */
function directionsBelow(tops: readonly Gate[]): Map<Gate, number> {
  const wants = new Map<Gate, number>(tops.map((gate) => [gate, WANTS.high]));
  const reached = new Set(tops);
  for (const gate of reached) for (const input of gate.inputs) reached.add(input);
  for (const gate of [...reached]
    .filter(({ inputs }) => inputs.length > 0)
    .sort((a, b) => b.id - a.id)) {
    const want = wants.get(gate)!;
    const opposite = want === WANTS.exact ? want : WANTS.exact - want;
    slopes(gate.operator as Operator, gate.inputs, gate.numbers).forEach((slope, at) => {
      const input = gate.inputs[at]!;
      wants.set(
        input,
        (wants.get(input) ?? 0) | (slope === 0 ? WANTS.exact : slope > 0 ? want : opposite),
      );
    });
  }
  return wants;
}
