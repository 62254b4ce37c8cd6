import { conjunctsOf, type Formula, visitFormula } from '@core/behavior/formula';
import type { Interaction, Party, System, Update } from '@core/behavior/system';

/** An interaction, divided among the automata that it concerns. */
export interface Division {
  readonly roles: readonly Role[];
  /** The guard's conjuncts that read several automata. */
  readonly joint: readonly Formula[];
  /** Every automaton on which its steps depend. */
  readonly concerned: ReadonlySet<number>;
}

export interface Role {
  readonly automaton: number;
  /** Absent for an automaton that is only tested or updated. */
  party?: Party;
  /** The guard's conjuncts that bear on it. */
  readonly conditions: Formula[];
  readonly updates: Update[];
}

/** A conjunct that reads more automata is not evaluated anew for each of them. */
const MOST_SHARERS = 4;

export function divide(system: System, { parties, guard, updates }: Interaction): Division {
  const roles = new Map<number, Role>();
  const roleOf = (automaton: number): Role => {
    if (!roles.has(automaton)) roles.set(automaton, { automaton, conditions: [], updates: [] });
    return roles.get(automaton)!;
  };
  const concerned = new Set<number>();
  for (const party of parties) {
    roleOf(party.automaton).party = party;
    for (const edge of party.edges) {
      automataIn(system, edge.guard, concerned);
      for (const { value } of edge.updates) automataIn(system, value, concerned);
    }
  }
  for (const update of updates) {
    roleOf(system.variables[update.variable]!.automaton).updates.push(update);
    automataIn(system, update.value, concerned);
  }

  const joint: Formula[] = [];
  for (const conjunct of conjunctsOf(guard)) {
    const read = automataIn(system, conjunct);
    if (read.size !== 1) joint.push(conjunct);
    for (const automaton of read) {
      concerned.add(automaton);
      if (read.size <= MOST_SHARERS) roleOf(automaton).conditions.push(conjunct);
    }
  }
  for (const automaton of roles.keys()) concerned.add(automaton);
  return { roles: [...roles.values()], joint, concerned };
}

export function automataIn(
  system: System,
  formula: Formula,
  found = new Set<number>(),
): Set<number> {
  visitFormula(formula, (part) => {
    if (part.kind === 'at') found.add(part.automaton);
    else if (part.kind === 'variable') found.add(system.variables[part.variable]!.automaton);
  });
  return found;
}
