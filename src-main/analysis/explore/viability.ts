import { junction } from '@core/model/check-expression';
import type { Expression } from '@core/model/expression';
import type { PossibleInstance } from './possible-instances';
import { JOINT_MILLISECONDS, type Solutions } from './solutions';

/** Names of configurations, in the order of the text. */
export interface Viability {
  /** Some solution elects it. */
  readonly viable: readonly string[];
  readonly dead: readonly string[];
  readonly unknown: readonly string[];
}

/** Sorts the configurations of each instance. The root must be known to be consistent. */
export async function viabilityOf(
  solutions: Solutions,
  instances: readonly PossibleInstance[],
): Promise<Viability[]> {
  const elections = instances.map((instance) => instance.configurations());
  const dead = new Set<Expression>();
  await cover(
    solutions,
    elections.map((byName) => [...byName.values()]),
    dead,
  );
  return elections.map((byName) => {
    const sorted = { viable: [] as string[], dead: [] as string[], unknown: [] as string[] };
    for (const [name, election] of byName) {
      const state = dead.has(election)
        ? 'dead'
        : solutions.knownWith(election)
          ? 'viable'
          : 'unknown';
      sorted[state].push(name);
    }
    return sorted;
  });
}

/** Asks for a solution that elects something new in every group, and halves the groups when there is none. */
async function cover(
  solutions: Solutions,
  groups: readonly Expression[][],
  dead: Set<Expression>,
): Promise<void> {
  while (!solutions.options.signal.aborted) {
    groups = groups
      .map((group) => group.filter((election) => !solutions.knownWith(election)))
      .filter((group) => group.length > 0);
    const [first, second] = groups;
    if (!first) return;
    const asked = second ? solutions.within(JOINT_MILLISECONDS) : solutions;
    const verdict = await asked.find(...groups.map((group) => junction('any', group)));
    if (verdict.kind === 'consistent') continue;

    if (second) {
      const half = groups.length >> 1;
      await cover(solutions, groups.slice(0, half), dead);
      await cover(solutions, groups.slice(half), dead);
    } else if (verdict.kind === 'inconsistent') for (const election of first) dead.add(election);
    // One configuration that defeats the solver must not hide the others.
    else if (first.length > 1) for (const it of first) await cover(solutions, [[it]], dead);
    return;
  }
}
