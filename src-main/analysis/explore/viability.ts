import { stepsOf } from '@core/contract/instance-path';
import { junction } from '@core/model/check-expression';
import type { Expression } from '@core/model/expression';
import { Grafter } from './graft';
import type { PossibleInstance } from './possible-instances';
import type { Solutions } from './solutions';

/** For fewer, asking the solver about the whole model is as quick. */
const LEAST_GRAFTED = 24;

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
  const grafter = new Grafter(solutions);
  const depths = instances.map(({ path }) => stepsOf(path).length);
  // A configuration often rules out some of those below it, so each depth is asked by itself.
  for (const depth of [...new Set(depths)].sort((a, b) => a - b)) {
    const groups = elections.flatMap((it, at) => (depths[at] === depth ? [[...it.values()]] : []));
    const open = stillOpen(solutions, groups);
    if (open.flat().length >= LEAST_GRAFTED)
      await grafter.graftAll(open.map((group) => group.filter((it) => it.kind === 'configured')));
    await cover(solutions, open, dead);
  }
  return elections.map((byName) => {
    const sorted = { viable: [] as string[], dead: [] as string[], unknown: [] as string[] };
    for (const [name, election] of byName) {
      const state = dead.has(election) ? 'dead' : solutions.isMet(election) ? 'viable' : 'unknown';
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
  const anyOf = (elections: Expression[]): Expression => junction('any', elections);
  for (groups = stillOpen(solutions, groups); groups.length > 1;) {
    const verdict = await solutions.briefly().find(...groups.map(anyOf));
    if (verdict.kind !== 'consistent') break;
    groups = stillOpen(solutions, groups);
  }

  // Under a tight budget few are viable, and one refusal then settles all the others.
  const rounds = groups.length > 1 ? groups.length >> 2 : Infinity;
  for (let round = 0; round < rounds && groups.length > 0; round++) {
    const asked = rounds === Infinity ? solutions : solutions.briefly();
    const verdict = await asked.find(anyOf(groups.flat()));
    if (verdict.kind === 'inconsistent') return groups.flat().forEach((it) => dead.add(it));
    if (verdict.kind === 'unknown') break;
    groups = stillOpen(solutions, groups);
  }

  if (solutions.options.signal.aborted || groups.length === 0) return;
  if (groups.length > 1 || rounds < Infinity) {
    const half = groups.length >> 1;
    await cover(solutions, groups.slice(0, half), dead);
    await cover(solutions, groups.slice(half), dead);
  } else if (groups[0]!.length > 1) {
    // One configuration that defeats the solver must not hide the others.
    for (const election of groups[0]!) await cover(solutions, [[election]], dead);
  }
}

function stillOpen(solutions: Solutions, groups: readonly Expression[][]): Expression[][] {
  return groups
    .map((group) => group.filter((election) => !solutions.isMet(election)))
    .filter((group) => group.length > 0);
}
