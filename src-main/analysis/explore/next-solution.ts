import { junction } from '@core/model/check-expression';
import type { Expression, Place } from '@core/model/expression';
import type { Instance } from '@core/solution/instance';
import { listInstances } from '@core/solution/listing';
import type { Verdict } from '../consistency/decide';
import { negation } from './predicates';
import { Solutions } from './solutions';
import { stepsTo } from './value-at';

/** Solutions of a larger tree are told apart by its top levels. */
export const MOST_INSTANCES = 1_000;

/** One that differs from each of those `seen` in a configuration, or lacks one of its links. */
export function differentSolution(
  { model, root, options }: Solutions,
  seen: readonly Instance[],
): Promise<Verdict> {
  // Known solutions answered other questions, and may hold a link that only those needed.
  const afresh = new Solutions(model, root, options);
  return afresh.find(...seen.map((solution) => negation(choicesOf(solution))));
}

/** Its configurations and links by choice. */
function choicesOf(top: Instance): Expression {
  const choices = listInstances(top, MOST_INSTANCES).instances.flatMap((instance): Expression[] => {
    const { witness, component, bodies } = instance;
    const steps = stepsTo(top, instance);
    const fromTop = (place: Place): Place => ({ ...place, steps: [...steps, ...place.steps] });
    const hasChoice = bodies
      .flatMap(({ statements }) => statements)
      .some(({ links }) => links.some(({ isChoice }) => isChoice));
    const links = (hasChoice ? witness.links : []).map(({ consumer, provider, portType }) => {
      const ends = { consumer: fromTop(consumer), provider: fromTop(provider), portType };
      return { kind: 'linked', sort: 'boolean', ...ends } as const;
    });
    if (component.configurations.length === 1) return links;
    const { configuration } = witness;
    return [{ kind: 'configured', sort: 'boolean', steps, configuration }, ...links];
  });
  return junction('all', choices);
}
