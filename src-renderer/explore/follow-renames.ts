import { readStep, stepsOf } from '@core/contract/instance-path';
import type { Component, Model } from '@core/model/model';
import type { Pin } from '@core/model/pins';
import { isEnumeration, type ValueType } from '@core/model/value-type';

export interface RootPin extends Pin {
  readonly root: string;
}

/**
 * The pin as it reads in `after`, where a name that is gone has another in its place. Comparing
 * the models follows a rename, its undoing and retyping alike.
 */
export function followRenames(pin: RootPin, before: Model, after: Model): RootPin {
  const root = heirOf(pin.root, before.components.keys(), after.components.keys());
  let owners: Pair<Component> | undefined = pairOf(
    before.components.get(pin.root),
    after.components.get(root),
  );
  const steps = stepsOf(pin.path);
  for (const [at, step] of steps.entries()) {
    if (!owners) break;
    const { member: oldName } = readStep(step);
    const name = heirOf(oldName, owners[0].members.keys(), owners[1].members.keys());
    const [old, heir] = [owners[0].members.get(oldName), owners[1].members.get(name)];
    if (!old || old.kind !== heir?.kind) return pin;
    steps[at] = name + step.slice(oldName.length);

    if (old.kind === 'value' && heir.kind === 'value')
      return { root, path: steps.join('.'), value: literalOf(pin.value, old.type, heir.type) };
    if (old.kind === 'port' && heir.kind === 'port') {
      const types = pairOf(before.portTypes.get(old.portType), after.portTypes.get(heir.portType));
      if (!types) return pin;
      const oldField = steps[at + 1] ?? '';
      const field = heirOf(oldField, types[0].fields.keys(), types[1].fields.keys());
      const path = [...steps.slice(0, at + 1), ...stepsOf(field)].join('.');
      const value = literalOf(pin.value, types[0].fields.get(oldField), types[1].fields.get(field));
      return { root, path, value };
    }
    if (old.kind === 'subcomponent' && heir.kind === 'subcomponent') {
      const [olds, heirs] = [[...old.alternatives.keys()], [...heir.alternatives.keys()]];
      const next = steps[at + 1];
      const meant = olds.find((it) => holds(before.components.get(it), next, pin.value)) ?? '';
      owners = pairOf(
        before.components.get(meant),
        after.components.get(heirOf(meant, olds, heirs)),
      );
    }
  }
  if (!owners) return pin;
  const [olds, heirs] = owners.map((owner) => owner.configurations.map(({ name }) => name));
  return { root, path: steps.join('.'), value: heirOf(pin.value, olds!, heirs!) };
}

type Pair<Item> = readonly [before: Item, after: Item];

function pairOf<Item>(before?: Item, after?: Item): Pair<Item> | undefined {
  return before && after ? [before, after] : undefined;
}

/** Whether the rest of a pin can mean this alternative. */
function holds(component: Component | undefined, step: string | undefined, value: string): boolean {
  if (step !== undefined) return component?.members.has(readStep(step).member) ?? false;
  return component?.configurations.some(({ name }) => name === value) ?? false;
}

function literalOf(value: string, before?: ValueType, after?: ValueType): string {
  if (!before || !after || !isEnumeration(before.sort) || !isEnumeration(after.sort)) return value;
  return heirOf(value, before.sort.literals, after.sort.literals);
}

/** The new name that stands where `name` stood, if it is gone; otherwise itself. */
function heirOf(name: string, before: Iterable<string>, after: Iterable<string>): string {
  const [olds, news] = [[...before], [...after]];
  if (news.includes(name) || olds.length !== news.length) return name;
  const heir = news[olds.indexOf(name)];
  return heir === undefined || olds.includes(heir) ? name : heir;
}
