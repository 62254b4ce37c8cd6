import { joinPath, pathOf } from '@core/model/expression';
import type { Model } from '@core/model/model';
import type { Instance } from '@core/solution/instance';
import { listInstances } from '@core/solution/listing';
import { hasStatement } from './clauses';
import type { Inquiry } from './inquiry';
import type { Evidence } from './lead';
import { Relaxer } from './relaxer';

export interface Need {
  readonly instance: Instance;
  readonly key: string;
}

const MOST_INSTANCES = 5000;

/** Why a conflict has `closed` in it; absent if it has not, or if there was no time to find out. */
export async function unlinkedNeeds(
  { model, root, clauses }: Evidence,
  inquiry: Inquiry,
): Promise<Need[] | undefined> {
  if (clauses.every(hasStatement)) return undefined;
  const opened = new Relaxer(model, root).keeping(clauses.filter(hasStatement));
  const verdict = await inquiry.decide(opened);
  return verdict.kind === 'consistent' ? unlinkedIn(model, verdict.solution) : undefined;
}

/** The open needs of a solution that no statement of `model` could serve, whatever was elected. */
function unlinkedIn(model: Model, solution: Instance): Need[] {
  const { instances } = listInstances(solution, MOST_INSTANCES);
  const linkable = new Set(
    instances.flatMap(({ path, component }) => {
      const { shared, configurations } = model.components.get(component.name)!;
      return [shared, ...configurations]
        .flatMap(({ statements }) => statements.flatMap(({ links }) => links))
        .map(({ consumer }) => joinPath(path, pathOf(consumer)));
    }),
  );
  return instances
    .flatMap((instance) => instance.openNeeds().map((key) => ({ instance, key })))
    .filter((need) => !linkable.has(needPath(need)));
}

export function needPath({ instance, key }: Need): string {
  return joinPath(instance.path, key);
}
