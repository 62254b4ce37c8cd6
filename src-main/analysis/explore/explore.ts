import type { PossibleInstance } from './possible-instances';
import { knownRange, type Range, rangesOf } from './ranges';
import type { Solutions } from './solutions';
import { forEachAlike } from './symmetry';
import { type Viability, viabilityOf } from './viability';

/** Of an instance's numeric qualities, by name, apart from those that no solution has. */
type Ranges = ReadonlyMap<string, Range>;

/** What one instance can be, over all solutions. */
export interface Exploration extends Viability {
  readonly path: string;
  readonly ranges: Ranges;
}

/** The root must be known to be consistent, or every configuration would be dead for one cause. */
export async function explore(
  solutions: Solutions,
  instances: readonly PossibleInstance[],
): Promise<Exploration[]> {
  // These come first, since their solutions hold most of the extremes.
  const viabilities = await viabilityOf(solutions, instances);
  const ranges = await rangesByInstance(solutions, instances, viabilities);
  return instances.map(({ path }, at) => ({ path, ...viabilities[at]!, ranges: ranges[at]! }));
}

/** Any `viabilities` must come from these solutions, which then hold each viable configuration. */
export function rangesByInstance(
  solutions: Solutions,
  instances: readonly PossibleInstance[],
  viabilities: readonly Viability[] = [],
): Promise<Ranges[]> {
  const known = new Map(instances.map((instance, at) => [instance, viabilities[at]]));
  return forEachAlike(solutions, instances, (unlike) => rangesOfEach(solutions, unlike, known));
}

async function rangesOfEach(
  solutions: Solutions,
  instances: readonly PossibleInstance[],
  viabilities: ReadonlyMap<PossibleInstance, Viability | undefined>,
): Promise<Ranges[]> {
  const qualities = instances.map((instance) => [...instance.qualities()]);
  const open = qualities.flatMap((own, at) => {
    const viability = viabilities.get(instances[at]!);
    const isCovered = (name: string): boolean =>
      viability?.unknown.length === 0 && instances[at]!.fixes(name, viability.viable);
    return own.flatMap(([name, expression]) => (isCovered(name) ? [] : expression));
  });
  const found = await rangesOf(solutions, open);
  const rangeOf = new Map(open.map((expression, at) => [expression, found[at]!]));
  return qualities.map((own) => {
    const ranges = own.map(
      ([name, it]) => [name, rangeOf.get(it) ?? knownRange(solutions, it)] as const,
    );
    return new Map(ranges.filter(([, { min }]) => min.kind !== 'absent'));
  });
}
