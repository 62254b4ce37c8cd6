import type { Possibilities } from '@core/contract/exploration';
import { parentOf } from '@core/contract/instance-path';
import { type Pin, withPins } from '@core/model/pins';
import { rangesByInstance } from '../../analysis/explore/explore';
import { PossibleInstance } from '../../analysis/explore/possible-instances';
import { Solutions } from '../../analysis/explore/solutions';
import { viabilityOf } from '../../analysis/explore/viability';
import { solutionsOf } from './check';
import type { Job } from './job';
import { shownRange } from '../../analysis/explore/shown-value';

/** Reports the configurations first, since ranges take longer. The root must be consistent. */
export const explore: Job<'explore'> = async ({ root, pins, paths }, context) => {
  const model = context.model();
  const solutions = solutionsOf(root, pins, context);
  const top = PossibleInstance.root(model, root);
  const instances = paths.flatMap((path) => top.at(path) ?? []);
  const found = new Map<string, Possibilities>();

  // What a pin could be changed to is asked without it.
  function without(pin: Pin): Solutions {
    const others = pins.filter((other) => other !== pin);
    const wider = new Solutions(withPins(model, root, others), root, solutions.options);
    for (const { verdict } of solutions.known) wider.add(verdict);
    return wider;
  }

  const viabilities = await viabilityOf(solutions, instances);
  for (const [at, instance] of instances.entries()) {
    const pin = pins.find(({ path }) => path === instance.path);
    const { viable, dead } = pin
      ? (await viabilityOf(without(pin), [instance]))[0]!
      : viabilities[at]!;
    found.set(instance.path, { viable, dead });
  }
  context.report({ stage: 'Finding ranges', explored: [...found] });

  const allRanges = await rangesByInstance(solutions, instances, viabilities);
  for (const [at, instance] of instances.entries()) {
    const { path } = instance;
    const ranges = new Map(allRanges[at]);
    for (const pin of pins.filter((it) => it.path !== '' && parentOf(it.path) === path)) {
      const name = pin.path.split('.').at(-1)!;
      if (!ranges.has(name)) continue;
      const [wider] = await rangesByInstance(without(pin), [instance]);
      ranges.set(name, wider!.get(name)!);
    }
    const shown = [...ranges].map(([name, range]) => [name, shownRange(range)] as const);
    found.set(path, { ...found.get(path)!, ranges: shown });
  }
  return [...found];
};
