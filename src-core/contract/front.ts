import { z } from 'zod';
import type { ShownValue } from './solution';

export const GOAL = z.object({ goal: z.enum(['minimize', 'maximize']), text: z.string() });

/** An objective as people write it. */
export type Goal = Readonly<z.infer<typeof GOAL>>;

/** One design of a Pareto front. */
export interface FrontPoint {
  /** Its place in the order of finding. */
  readonly id: number;
  readonly objectives: readonly ShownValue[];
  /**
   * What sets it apart: the configuration of each instance that has several, and the providers
   * of each port that is linked by choice.
   */
  readonly choices: readonly (readonly [path: string, choice: string])[];
  /** How many there are. */
  readonly openNeeds: string;
}

/** What is known about a front besides its points. Objectives are given by position. */
export interface FrontStatus {
  readonly unbounded: readonly number[];
  /** Those that come ever closer to a value which they never reach. */
  readonly approached: readonly { readonly objective: number; readonly limit: ShownValue }[];
  /** No finite list of points covers every design; those given are a sample. */
  readonly isEndless: boolean;
  readonly stoppedBy?: { readonly reason: string; readonly detail: string };
  /** It was stopped before any point was proved; the one given is the best that it met. */
  readonly isUnproven?: boolean;
  /** Of a search that was not stopped. */
  readonly isConsistent?: boolean;
}
