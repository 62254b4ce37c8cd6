import {
  MAX_ELEMENTS,
  type InstanceState,
  type NamedValues,
  type SolutionLevel,
} from '@core/contract/solution';
import { fieldKey, pathOf } from '@core/model/expression';
import { isNeed } from '@core/model/model';
import { exactText, roundedText, type Value } from '@core/model/value';
import type { Instance } from '@core/solution/instance';

/** An instance of a solution and its children, as the contract carries them. */
export function levelOf(instance: Instance): SolutionLevel {
  const steps = [...instance.witness.children.keys()].filter(isListed);
  const links = instance.witness.links
    .map((link) => ({ provider: pathOf(link.provider), consumer: pathOf(link.consumer) }))
    .filter(({ provider, consumer }) => isListed(provider) && isListed(consumer));
  return {
    ...stateOf(instance),
    children: steps.map((step) => [step, stateOf(instance.child(step)!)]),
    links,
  };
}

function stateOf(instance: Instance): InstanceState {
  return {
    component: instance.component.name,
    configuration: instance.configuration.name,
    values: shown([...instance.witness.values].filter(([name]) => isListed(name))),
    loads: shown(loadsOf(instance)),
    openNeeds: instance.openNeeds().filter(isListed),
  };
}

function loadsOf(instance: Instance): [string, Value][] {
  return instance.ports().flatMap(({ key, member }) => {
    // A need provides too, where it is delegated to the instance's own parts.
    const provides = !isNeed(member.direction) || instance.linkedTo(key, 'consumers').length > 0;
    if (!provides || !isListed(key)) return [];
    return [...instance.model.portTypes.get(member.portType)!.fields]
      .filter(([, type]) => type.ordering === 'additive')
      .map(([field]): [string, Value] => [fieldKey(key, field), instance.load(key, field)]);
  });
}

function shown(values: readonly [string, Value][]): NamedValues {
  return values.map(([name, value]) => [
    name,
    { text: roundedText(value), exact: exactText(value) },
  ]);
}

function isListed(path: string): boolean {
  return [...path.matchAll(/\[(\d+)\]/g)].every(([, index]) => Number(index) < MAX_ELEMENTS);
}
