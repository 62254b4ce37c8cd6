import { stepsOf } from '@core/contract/instance-path';
import { junction } from '@core/model/check-expression';
import type { Expression } from '@core/model/expression';
import { Grafter } from './graft';
import type { PossibleInstance } from './possible-instances';
import type { Solutions } from './solutions';
import { forEachAlike } from './symmetry';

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
export function viabilityOf(
  solutions: Solutions,
  instances: readonly PossibleInstance[],
): Promise<Viability[]> {
  return forEachAlike(solutions, instances, (unlike) => viabilityOfEach(solutions, unlike));
}

async function viabilityOfEach(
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
    const open = stillOpen(solutions, groups, dead);
    if (open.flat().length >= LEAST_GRAFTED) {
      const lists = open.map((group) => group.filter((it) => it.kind === 'configured'));
      for (const election of await grafter.graftAll(lists)) dead.add(election);
    }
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

/**
 * Asks for a solution that elects something new in each of a batch of groups. The batch grows when
 * there is one, and shrinks when there is none.
 */
async function cover(
  solutions: Solutions,
  all: readonly Expression[][],
  dead: Set<Expression>,
): Promise<void> {
  const anyOf = (elections: Expression[]): Expression => junction('any', elections);
  let groups = stillOpen(solutions, all, dead);
  let size = groups.length;
  // Under a tight budget few are viable, and one refusal then settles all the others.
  let [sweeps, sweepsDue] = [1, 0];
  let hasFailed = false;
  for (; groups.length > 0; groups = stillOpen(solutions, groups, dead)) {
    if (solutions.options.signal.aborted) return;
    if (sweepsDue > 0 && groups.length > 1) {
      sweepsDue--;
      const { kind } = await solutions.briefly().find(anyOf(groups.flat()));
      if (kind === 'inconsistent') groups.flat().forEach((it) => dead.add(it));
      if (kind === 'unknown') [sweeps, sweepsDue] = [0, 0];
      continue;
    }
    const batch = groups.slice(0, size);
    const { kind } = await (batch.length > 1 ? solutions.briefly() : solutions).find(
      ...batch.map(anyOf),
    );
    if (kind === 'consistent') {
      size = 2 * batch.length;
      if (batch.length > 1) sweeps = Math.min(sweeps, 1);
    } else if (batch.length > 1) {
      size = Math.ceil(batch.length / 2);
      if (!hasFailed) sweepsDue = sweeps;
      hasFailed = true;
    } else if (kind === 'inconsistent') {
      batch[0]!.forEach((it) => dead.add(it));
      sweepsDue = sweeps *= 2;
    } else {
      // One configuration that defeats the solver must not hide the others.
      for (const election of batch[0]!.length > 1 ? batch[0]! : [])
        await cover(solutions, [[election]], dead);
      groups = groups.slice(1);
    }
  }
}

function stillOpen(
  solutions: Solutions,
  groups: readonly Expression[][],
  dead: ReadonlySet<Expression>,
): Expression[][] {
  return groups
    .map((group) => group.filter((election) => !dead.has(election) && !solutions.isMet(election)))
    .filter((group) => group.length > 0);
}
