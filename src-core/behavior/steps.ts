import { type Exact, order } from '../model/exact';
import { evaluate, holds } from './formula';
import type { Edge, Interaction, Party, State, System, Variable } from './system';

/** One way for an interaction to fire. Plain data, so that a trace can be sent and stored. */
export interface Step {
  readonly interaction: number;
  /** For each party, the index of the edge that it takes, or `STAYS`. */
  readonly edges: readonly number[];
}

export const STAYS = -1;

/** What a step changes, all of it computed from the old state. */
export interface Effect {
  readonly moves: readonly (readonly [automaton: number, location: number])[];
  readonly writes: readonly (readonly [variable: number, value: Exact])[];
}

export function initialState({ automata, variables }: System): State {
  return { locations: automata.map(() => 0), values: variables.map(({ initial }) => initial) };
}

export function enabledSteps(system: System, state: State): Step[] {
  const steps: Step[] = [];
  for (let interaction = 0; interaction < system.interactions.length; interaction++) {
    if (canFire(system.interactions[interaction]!, state))
      for (const step of waysToFire(system, interaction, state)) steps.push(step);
  }
  return steps;
}

export function canFire({ parties, guard }: Interaction, state: State): boolean {
  for (const party of parties) if (!party.isReceiver && !isReady(party, state)) return false;
  return holds(guard, state);
}

/** The steps of an interaction that `canFire`: one for each choice of its parties' edges. */
export function waysToFire(system: System, interaction: number, state: State): Step[] {
  const ways: number[][] = [[]];
  for (const party of system.interactions[interaction]!.parties) {
    const [first, ...others] = choicesOf(party, state);
    for (let at = 0, count = ways.length; at < count; at++) {
      const way = ways[at]!;
      for (const other of others) ways.push([...way, other]);
      way.push(first!);
    }
  }
  return ways.map((edges) => ({ interaction, edges }));
}

export function isEnabled(system: System, { interaction, edges }: Step, state: State): boolean {
  const fired = system.interactions[interaction];
  return (
    fired?.parties.length === edges.length &&
    fired.parties.every((party, at) => choicesOf(party, state).includes(edges[at]!)) &&
    holds(fired.guard, state)
  );
}

export function isReady({ automaton, edges }: Party, state: State): boolean {
  for (const edge of edges) if (canTake(edge, automaton, state)) return true;
  return false;
}

export function effectOf(system: System, step: Step, state: State): Effect {
  const { parties, updates } = system.interactions[step.interaction]!;
  const moves: [number, number][] = [];
  const writes = updates.map(({ variable, value }) => [variable, evaluate(value, state)] as const);
  for (let at = 0; at < parties.length; at++) {
    if (step.edges[at] === STAYS) continue;
    const { automaton, edges } = parties[at]!;
    const edge = edges[step.edges[at]!]!;
    moves.push([automaton, edge.to]);
    for (const { variable, value } of edge.updates) writes.push([variable, evaluate(value, state)]);
  }
  return { moves, writes };
}

/** The variables that an effect takes out of their types. Any such ends the run. */
export function overflowsOf({ variables }: System, { writes }: Effect): number[] {
  const overflows: number[] = [];
  for (const [variable, value] of writes)
    if (!fits(value, variables[variable]!)) overflows.push(variable);
  return overflows;
}

export function fits(value: Exact, { low, high }: Variable): boolean {
  return order(low, value) <= 0 && order(value, high) <= 0;
}

export function isFinished({ automata }: System, state: State): boolean {
  return automata.every(({ final }, automaton) => final.includes(state.locations[automaton]!));
}

export function isDeadlock(system: System, state: State): boolean {
  const isStuck = !system.interactions.some((interaction) => canFire(interaction, state));
  return isStuck && !isFinished(system, state);
}

function choicesOf({ automaton, edges, isReceiver }: Party, state: State): number[] {
  const choices: number[] = [];
  for (let at = 0; at < edges.length; at++)
    if (canTake(edges[at]!, automaton, state)) choices.push(at);
  return isReceiver ? [choices[0] ?? STAYS] : choices;
}

function canTake({ from, guard }: Edge, automaton: number, state: State): boolean {
  return from.includes(state.locations[automaton]!) && holds(guard, state);
}
