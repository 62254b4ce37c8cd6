import { canFire, isReady, type Step, waysToFire } from '../steps';
import type { Interaction, State } from '../system';
import { matches, nameOf } from './state-rows';
import type { Moment } from './timeline';

/** The ways of one interaction multiply with each party that has a choice of edges. */
const MOST_WAYS = 1_000;

export interface NextSteps {
  readonly steps: readonly Step[];
  /** Some interaction has more ways to fire than are listed. */
  readonly isCut: boolean;
}

/** The enabled steps that have `filter` in their label or in the name of a party. */
export function nextSteps({ system, state, overflows }: Moment, filter = ''): NextSteps {
  const steps: Step[] = [];
  let isCut = false;
  system.interactions.forEach((interaction, at) => {
    if (overflows.length > 0 || !canFire(interaction, state)) return;
    const names = interaction.parties.map(({ automaton }) => nameOf(system.automata[automaton]!));
    if (!matches(filter, interaction.label, ...names)) return;
    const narrowed = withFewWays(interaction, state);
    isCut ||= narrowed !== interaction;
    for (const { edges } of waysToFire({ ...system, interactions: [narrowed] }, 0, state))
      steps.push({ interaction: at, edges });
  });
  return { steps, isCut };
}

/** Once there are enough ways, each further party takes its first edge, as a receiver does. */
function withFewWays(interaction: Interaction, state: State): Interaction {
  let ways = 1;
  const parties = interaction.parties.map((party) => {
    if (party.isReceiver || party.edges.length === 1) return party;
    ways *= party.edges.filter((edge) => isReady({ ...party, edges: [edge] }, state)).length;
    return ways > MOST_WAYS ? { ...party, isReceiver: true } : party;
  });
  return ways > MOST_WAYS ? { ...interaction, parties } : interaction;
}
