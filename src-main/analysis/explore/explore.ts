import type { PossibleInstance } from './possible-instances';
import { type Range, rangesOf } from './ranges';
import type { Solutions } from './solutions';
import { type Viability, viabilityOf } from './viability';

/** What one instance can be, over all solutions. */
export interface Exploration extends Viability {
  readonly path: string;
  /** Of its numeric qualities, by name, apart from those that no solution has. */
  readonly ranges: ReadonlyMap<string, Range>;
}

/** The root must be known to be consistent, or every configuration would be dead for one cause. */
export async function explore(
  solutions: Solutions,
  instances: readonly PossibleInstance[],
): Promise<Exploration[]> {
  // These come first, since their solutions hold most of the extremes.
  const viabilities = await viabilityOf(solutions, instances);
  const qualities = instances.map((instance) => [...instance.qualities()]);
  const expressions = qualities.flat().map(([, expression]) => expression);
  const found = await rangesOf(solutions, expressions);
  const rangeOf = new Map(expressions.map((expression, at) => [expression, found[at]!]));
  return instances.map(({ path }, at) => {
    const ranges = qualities[at]!.map(([name, it]) => [name, rangeOf.get(it)!] as const);
    const present = ranges.filter(([, { min }]) => min.kind !== 'absent');
    return { path, ...viabilities[at]!, ranges: new Map(present) };
  });
}
