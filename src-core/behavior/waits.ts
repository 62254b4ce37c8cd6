import { holds } from './formula';
import { canFire, isReady } from './steps';
import type { Edge, Interaction, Party, State, System } from './system';

/** An automaton that can take part in no step, and is not at a final location. */
export interface Blocked {
  readonly automaton: number;
  /** Empty if no edge leaves its location. */
  readonly waits: readonly Wait[];
}

/** Why an edge that leaves the current location is not taken; one for each interaction on it. */
export interface Wait {
  readonly edge: Edge;
  /** Absent if no interaction names the edge's event. */
  readonly interaction?: number;
  /** The other parties that are not ready. For a receiver, those that would send. */
  readonly partners: readonly Party[];
  readonly isEdgeGuardFalse?: boolean;
  readonly isInteractionGuardFalse?: boolean;
}

export function blockedAutomata(system: System, state: State): Blocked[] {
  const shares = system.automata.map((): [interaction: number, party: Party][] => []);
  const canMove = new Set<number>();
  system.interactions.forEach((interaction, index) => {
    const isEnabled = canFire(interaction, state);
    for (const party of interaction.parties) {
      if (isEnabled && isReady(party, state)) canMove.add(party.automaton);
      else shares[party.automaton]!.push([index, party]);
    }
  });

  return system.automata.flatMap(({ final, edges }, automaton) => {
    const location = state.locations[automaton]!;
    if (canMove.has(automaton) || final.includes(location)) return [];
    const leaving = edges.filter(({ from }) => from.includes(location));
    const waits = leaving.flatMap((edge): Wait[] => {
      const uses = shares[automaton]!.filter(([, party]) => party.edges.includes(edge));
      if (uses.length === 0) return [{ edge, partners: [] }];
      return uses.map(([interaction, own]) => ({
        edge,
        interaction,
        ...obstacles(system.interactions[interaction]!, own, edge, state),
      }));
    });
    return [{ automaton, waits }];
  });
}

function obstacles(
  interaction: Interaction,
  own: Party,
  edge: Edge,
  state: State,
): Omit<Wait, 'edge'> {
  return {
    partners: interaction.parties.filter(
      (party) => party !== own && !party.isReceiver && !isReady(party, state),
    ),
    isEdgeGuardFalse: !holds(edge.guard, state),
    isInteractionGuardFalse: !holds(interaction.guard, state),
  };
}
