import type { Edge, System } from '@core/behavior/system';
import type { Finding } from '@core/contract/verify';
import type { Model } from '@core/model/model';
import type { Instance } from '@core/solution/instance';
import type { AnalysisContext } from '../../verify/analysis';
import { findingOf } from '../findings';
import type { ReportedGoal } from '../goal';
import { ambiguityError } from '../verify-system';
import { decideGoals, type Verdict } from './decide-goals';
import { Family } from './family';

export interface AnySizeResults {
  readonly findings: readonly Finding[];
  /** One in which every interaction occurs. */
  readonly system: System;
  /** For each edge of the text that no size was seen to fire, one of its instances' edges. */
  idleEdges(): Promise<IdleEdge[]>;
}

export interface IdleEdge {
  readonly edge: Edge;
  /** Whether it is known never to fire. */
  readonly isProved: boolean;
}

/** The results of a choice that has `[*]` arrays. Throws a `BehaviorError`. */
export async function verifyAnySize(
  root: Instance,
  { solver, signal, kinds, progress }: AnalysisContext,
): Promise<AnySizeResults> {
  const family = new Family(root);
  const { system, goals } = family.roomy;
  const keys = [...goals.values()]
    .filter(({ kind, key }) => key === 'ambiguity' || (kind !== 'firing' && kinds.has(kind)))
    .map(({ key }) => key);
  const announce = (doing: string): void => progress({ doing, done: 0, total: 0 });
  const { verdicts, idleEdges } = await decideGoals(family, keys, { solver, signal }, announce);

  const doubt = verdicts.get('ambiguity');
  if (doubt?.verdict === 'fails') throw ambiguityError(doubt.run);
  const findings = [...verdicts].flatMap(([key, verdict]) => {
    if (key === 'ambiguity') return [];
    // A proof covers only the first enabled edge of each receiver.
    const isVoid = verdict.verdict === 'holds' && doubt?.verdict === 'unknown';
    const reason = 'A broadcast may find a receiver with two enabled edges.';
    return findingFor(root.model, family, key, isVoid ? { ...doubt, reason } : verdict);
  });

  return {
    findings,
    system,
    idleEdges: async () =>
      (await idleEdges()).flatMap(([key, isProved]) => {
        const goal = goals.get(key)!;
        return goal.kind === 'firing' ? { edge: [...goal.edges][0]!, isProved } : [];
      }),
  };
}

function findingFor(model: Model, { roomy }: Family, key: string, verdict: Verdict): Finding {
  const stage = verdict.verdict === 'fails' ? verdict.stage : roomy;
  const goal = stage.goals.get(key) as ReportedGoal;
  if (verdict.verdict === 'holds') return findingOf(model, stage.system, goal, verdict);

  if (verdict.verdict === 'unknown') {
    const { reason, safeUpTo } = verdict;
    const sizes = safeUpTo === 1 ? 'size 1' : `sizes 1 to ${safeUpTo}`;
    const bound = ` It holds at ${sizes}, which proves nothing about larger ones.`;
    const finding = findingOf(model, stage.system, goal, { ...verdict, states: 0, depth: 0 });
    return { ...finding, summary: safeUpTo > 0 ? reason + bound : reason };
  }

  const finding = findingOf(model, stage.system, goal, { ...verdict, isShortest: false });
  const { size, sizesByPath } = stage;
  const isMixed = new Set(stage.sizes).size > 1;
  const each = stage.arrays.map((array, at) => `${stage.sizes[at]} in ${array}`).join(', ');
  const caveat = verdict.isSmallest ? '' : ' Smaller sizes were not all decided.';
  return {
    ...finding,
    summary: `At size ${size}${isMixed ? ` (${each})` : ''}: ${finding.summary}${caveat}`,
    size,
    behavior: { ...finding.behavior, sizes: [...sizesByPath] },
  };
}
