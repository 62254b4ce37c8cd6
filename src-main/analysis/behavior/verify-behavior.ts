import { BehaviorError } from '@core/behavior/behavior-error';
import { instantiate } from '@core/behavior/instantiate';
import type { Source, System } from '@core/behavior/system';
import type { Finding } from '@core/contract/verify';
import { locate, type Location } from '@core/model/model';
import type { Instance } from '@core/solution/instance';
import { namedEvents } from '@core/warnings/unused-event';
import type { AnalysisContext } from '../verify/analysis';
import { type IdleEdge, verifyAnySize } from './any-size/verify-any-size';
import { findingOf } from './findings';
import { goalsOf } from './goals-of';
import { ProofCache } from './proof-cache';
import { verifySystem } from './verify-system';

const MOST_CACHES = 16;
/** By root and choice, the least recently used first. The studio's worker keeps them between edits. */
const caches = new Map<string, ProofCache>();

/** The `deadlock`, `never` and `range` results of one choice. */
export async function* verifyBehavior(
  root: Instance,
  context: AnalysisContext,
): AsyncIterable<Finding> {
  const { solver, signal, kinds, report } = context;
  const placeOf = ({ owner, span }: Source): Location => locate(root.model, owner, span);
  const warnOf = ({ interactions }: System, idle: readonly IdleEdge[]): void => {
    const named = new Set(
      interactions.flatMap(({ parties }) =>
        parties.flatMap(({ edges }) => edges.map(({ source }) => source.span)),
      ),
    );
    const namedAnywhere = namedEvents(root.model, root.model.components.values());
    for (const { edge, isProved } of idle) {
      const { event, isStep, source } = edge;
      // Below a system, the text itself already has a warning for these.
      if (root.component.isSystem && !isStep && !namedAnywhere.has(`${source.owner} ${event}`))
        continue;
      const fate = isProved ? 'never fires' : 'was not seen to fire at any size that was searched';
      const message = named.has(source.span)
        ? `This '${event}' edge ${fate}.`
        : `No interaction names '${event}', so this edge never fires.`;
      report({ code: 'never-fires', severity: 'warning', message, ...placeOf(source) });
    }
  };
  try {
    context.progress({ doing: 'Verifying behaviour', done: 0, total: 0 });
    let hasAnySize = false;
    const system = instantiate(root, () => {
      hasAnySize = true;
      return 1;
    });
    if (hasAnySize) {
      const { findings, system, idleEdges } = await verifyAnySize(root, context);
      yield* findings;
      return warnOf(system, await idleEdges());
    }

    const goals = goalsOf(system).filter(({ kind }) => kinds.has(kind));
    const cache = cacheFor(`${root.component.name} ${context.choice}`);
    const { outcomes, deadEdges } = await verifySystem(system, goals, {
      solver,
      signal,
      cache,
      root,
    });
    yield* goals.map((goal, at) => findingOf(root.model, system, goal, outcomes[at]!));
    warnOf(
      system,
      (await deadEdges()).map((edge) => ({ edge, isProved: true })),
    );
  } catch (error) {
    if (!(error instanceof BehaviorError)) throw error;
    report({
      code: error.code,
      severity: 'error',
      message: error.message,
      ...placeOf(error.source),
    });
  }
}

function cacheFor(key: string): ProofCache {
  const cache = caches.get(key) ?? new ProofCache();
  caches.delete(key);
  caches.set(key, cache);
  if (caches.size > MOST_CACHES) caches.delete(caches.keys().next().value!);
  return cache;
}
