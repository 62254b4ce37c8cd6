import { valueText } from '../describe';
import type { Automaton, Source, System } from '../system';
import { blockedAutomata, type Wait } from '../waits';
import type { Moment, Move } from './timeline';

/** An instance, or one of the things that it waits for. */
export type StateRow =
  | { readonly kind: 'instance'; readonly automaton: number; readonly isBlocked: boolean }
  /** Without a wait, no edge leaves its location. */
  | { readonly kind: 'wait'; readonly automaton: number; readonly wait?: Wait };

/** The instances whose name or location has `filter` in it, each followed by its waits. */
export function stateRows({ system, state, overflows }: Moment, filter = ''): StateRow[] {
  const blocked = overflows.length > 0 ? [] : blockedAutomata(system, state);
  const waitsOf = new Map(blocked.map(({ automaton, waits }) => [automaton, waits]));
  const rows: StateRow[] = [];
  system.automata.forEach((one, automaton) => {
    if (!matches(filter, nameOf(one), one.locations[state.locations[automaton]!]!)) return;
    const waits = waitsOf.get(automaton);
    rows.push({ kind: 'instance', automaton, isBlocked: waits !== undefined });
    if (waits?.length === 0) rows.push({ kind: 'wait', automaton });
    for (const wait of waits ?? []) rows.push({ kind: 'wait', automaton, wait });
  });
  return rows;
}

export function matches(filter: string, ...texts: string[]): boolean {
  const wanted = filter.trim().toLowerCase();
  return wanted === '' || texts.some((text) => text.toLowerCase().includes(wanted));
}

export function nameOf({ path, component }: Automaton): string {
  return path || component;
}

export interface ShownVariable {
  readonly name: string;
  readonly value: string;
  readonly isChanged: boolean;
}

export function variablesOf(
  { system, state, changed }: Moment,
  automaton: number,
): ShownVariable[] {
  return system.automata[automaton]!.variables.map((variable) => ({
    name: system.variables[variable]!.name,
    value: valueText(system, variable, state.values[variable]!),
    isChanged: changed.has(variable),
  }));
}

/** Such as `guests[0] → hungry, forks[0] → held`. */
export function movesText({ automata }: System, moves: ReadonlyMap<number, Move>): string {
  const texts = [...moves].map(([automaton, { edge }]) => {
    const moved = automata[automaton]!;
    return `${nameOf(moved)} → ${moved.locations[edge.to]}`;
  });
  return texts.join(', ');
}

/** The interaction that is waited for or, for a `step` or an unused event, the edge. */
export function sourceOfWait({ interactions }: System, { edge, interaction = -1 }: Wait): Source {
  return interactions[interaction]?.isStep === false
    ? interactions[interaction].source
    : edge.source;
}
