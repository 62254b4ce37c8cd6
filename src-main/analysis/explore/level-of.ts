import { MAX_ELEMENTS, type InstanceState, type SolutionLevel } from '@core/contract/solution';
import { joinPath, pathOf } from '@core/model/expression';
import type { Instance } from '@core/solution/instance';
import type { DecideOptions } from '../consistency/decide';
import { type Freedoms, FreeValues } from './free-values';
import type { Settled } from './settle';
import { isAdditive, suppliesOf } from './supplies';
import { shownCapacity, shownValue } from './shown-value';

type Free = Record<'values' | 'loads' | 'capacities', Freedoms>;

/** An instance of a solution and its children, as the contract carries them. */
export async function levelOf(
  settled: Settled,
  instance: Instance,
  options: DecideOptions,
): Promise<SolutionLevel> {
  const steps = [...instance.witness.children.keys()].filter(isListed);
  const children = steps.map((step) => instance.child(step)!);
  const paths = [instance, ...children].map(({ path }) => path);
  const finder = new FreeValues(settled, paths, options);
  const free = {
    capacities: await finder.capacities(),
    loads: await finder.loads(),
    values: await finder.all(),
  };
  const links = instance.witness.links
    .map((link) => ({ provider: pathOf(link.provider), consumer: pathOf(link.consumer) }))
    .filter(({ provider, consumer }) => isListed(provider) && isListed(consumer));
  return {
    ...stateOf(instance, free),
    children: children.map((child) => [child.key, stateOf(child, free)]),
    links,
  };
}

function stateOf(instance: Instance, free: Free): InstanceState {
  const { path, witness } = instance;
  const supplies = suppliesOf(instance).filter((it) => isAdditive(it) && isListed(it.key));
  return {
    component: instance.component.name,
    configuration: instance.configuration.name,
    values: [...witness.values]
      .filter(([key]) => isListed(key))
      .map(([key, value]) => [key, shownValue(value, free.values.get(joinPath(path, key)))]),
    loads: supplies.map(({ key, port, field }) => [
      key,
      shownValue(instance.load(port, field), free.loads.get(joinPath(path, key))),
    ]),
    capacities: supplies.flatMap(({ key }) => {
      const freedom = free.capacities.get(joinPath(path, key));
      return freedom ? [[key, shownCapacity(witness.values.get(key)!, freedom)] as const] : [];
    }),
    openNeeds: instance.openNeeds().filter(isListed),
  };
}

function isListed(path: string): boolean {
  return [...path.matchAll(/\[(\d+)\]/g)].every(([, index]) => Number(index) < MAX_ELEMENTS);
}
