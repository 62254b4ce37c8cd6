import type { Expression } from '@core/model/expression';
import type { Model } from '@core/model/model';
import type { Solutions } from '../explore/solutions';
import type { Clause } from './clauses';
import type { Question } from './explain';
import { pathAlong, type Way, Whereabouts } from './whereabouts';
import { Writings } from './written';

/** One way to put a conflict into words: set some clauses aside, and see why they cannot hold. */
export interface Lead {
  /** What it is about; the same for a lead from other clauses about the same thing. */
  readonly topic: string;
  readonly aside: readonly Clause[];
  /** From the root: between them, they name all that `follow` asks about. */
  readonly subjects: readonly Expression[];
  /** The configuration that they stand in. */
  readonly premise?: Premise;
  /** Lower comes first. From `LAST_RESORT` up, it is tried only if nothing else has been found. */
  readonly rank: number;
  /** Beside another finding, it would be that one again, read backwards. */
  readonly standsAlone?: boolean;
  /** `rest` are the solutions of the other clauses. */
  follow(rest: Solutions): Promise<string | undefined>;
}

export const LAST_RESORT = 10;

export interface Premise {
  readonly predicate: Expression;
  /** `With cam as eco`. */
  readonly text: string;
}

export interface Evidence {
  readonly model: Model;
  readonly root: string;
  readonly clauses: readonly Clause[];
  readonly whereabouts: Whereabouts;
  readonly writings: Writings;
}

export function evidenceOf(
  { compilation, root }: Question,
  model: Model,
  clauses: readonly Clause[],
): Evidence {
  const whereabouts = new Whereabouts(model, root, clauses);
  return { model, root, clauses, whereabouts, writings: new Writings(compilation) };
}

export function premiseOf(
  { model, root }: Evidence,
  { owner, configuration }: Clause,
  way: Way,
): Premise | undefined {
  const configurations = model.components.get(owner)?.configurations ?? [];
  if (configuration === undefined || configurations.length === 1) return undefined;
  return {
    predicate: { kind: 'configured', sort: 'boolean', steps: way, configuration },
    text: `With ${pathAlong(way) || root} as ${configurations[configuration]!.name}`,
  };
}
