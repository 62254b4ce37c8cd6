import type { WitnessJson } from '../solution/witness-json';

/** A solution whose behaviour can be run. */
export interface RunnableDesign {
  /** Each consistent choice that matters to behaviour, as `choiceText` names it. */
  readonly choices: readonly string[];
  readonly choice: string;
  readonly witness: WitnessJson;
}
