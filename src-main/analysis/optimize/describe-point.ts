import type { FrontPoint } from '@core/contract/front';
import { joinPath, pathOf } from '@core/model/expression';
import { exactText, roundedText } from '@core/model/value';
import { linkKey } from '@core/solution/evaluate';
import type { Instance } from '@core/solution/instance';
import { listInstances } from '@core/solution/listing';
import type { Design } from './design';

/** Of a larger tree, the choices of the top levels are listed. */
const MOST_INSTANCES = 1_000;

export function describePoint({ vector, solution, openNeeds }: Design, id: number): FrontPoint {
  const { instances } = listInstances(solution, MOST_INSTANCES);
  const elections = instances
    .filter(({ component }) => component.configurations.length > 1)
    .map(({ path, configuration }) => [path, configuration.name] as const);
  return {
    id,
    objectives: vector.map((value) => ({ text: roundedText(value), exact: exactText(value) })),
    choices: [...elections, ...chosenProviders(instances)],
    openNeeds: String(openNeeds),
  };
}

function chosenProviders(instances: readonly Instance[]): Map<string, string> {
  const providers = new Map<string, string>();
  for (const { path, bodies, witness } of instances) {
    if (witness.links.length === 0) continue;
    const written = bodies.flatMap((body) => body.statements).flatMap(({ links }) => links);
    const byChoice = new Set(written.filter(({ isChoice }) => isChoice).map(linkKey));
    if (byChoice.size === 0) continue;
    for (const link of witness.links) {
      if (!byChoice.delete(linkKey(link))) continue;
      const consumer = joinPath(path, pathOf(link.consumer));
      const provider = joinPath(path, pathOf(link.provider));
      const earlier = providers.get(consumer);
      providers.set(consumer, earlier ? `${earlier}, ${provider}` : provider);
    }
  }
  return providers;
}
