import type { Budget } from './budget';
import type { Cube } from './cube';
import type { Family } from './family';
import { FreeState, type Solving } from './free-state';
import type { Stage } from './stage';
import { type Tally, tallyFormula } from './tally';

/** What the parts of one proof attempt share. */
export interface Work extends Solving {
  readonly family: Family;
  readonly budget: Budget;
  /** Cubes that are proved to be unreachable. */
  readonly lemmas: readonly Cube[];
  /** These are proved too. */
  readonly tallies: readonly Tally[];
}

export function stateWithinTallies(stage: Stage, { family, tallies }: Work): FreeState {
  const state = new FreeState(stage.system);
  for (const tally of tallies) state.assert(tallyFormula(tally, stage, family.smallest));
  return state;
}
