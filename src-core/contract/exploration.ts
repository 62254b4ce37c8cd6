import { z } from 'zod';
import type { NamedValues, ShownValue } from './solution';

/** Each a configuration for an instance or a value for a property, by its path from the root. */
export const PINS = z.array(z.object({ path: z.string(), value: z.string() }));

/** What one instance can be, over all solutions that keep the pins other than its own. */
export interface Possibilities {
  /** Names of configurations; one that is in neither list was not decided. */
  readonly viable: readonly string[];
  readonly dead: readonly string[];
  /** Of its numeric qualities; absent until they are known. */
  readonly ranges?: NamedValues;
}

export type Explored = readonly (readonly [path: string, possibilities: Possibilities])[];

/** One number that a budget port provides in a solution. Paths start at the root. */
export interface Budget {
  readonly instance: string;
  /** Such as `cpu.mips`. */
  readonly field: string;
  readonly ordering: 'additive' | '<=' | '>=';
  readonly offered: ShownValue;
  /** The consumers' sum or, of an ordered field, the most demanding one's value. */
  readonly used: ShownValue;
  readonly headroom: ShownValue;
  readonly consumers: readonly Draw[];
}

export interface Draw {
  readonly instance: string;
  readonly port: string;
  readonly amount: ShownValue;
}

export interface OpenNeed {
  readonly instance: string;
  readonly port: string;
  readonly portType: string;
}

export interface Budgets {
  readonly budgets: readonly Budget[];
  readonly openNeeds: readonly OpenNeed[];
  /** Only the top levels of the tree are covered. */
  readonly isTruncated: boolean;
}
