import { fieldKey } from '@core/model/expression';
import { type Body, type Component, elementKeys, type Member, type Model } from '@core/model/model';
import type { ValueType } from '@core/model/value-type';

/** The type of the value `key`, which is the member itself or one of its fields. */
export function typeAt(model: Model, component: Component, member: string, key: string): ValueType {
  const declared = component.members.get(member)!;
  if (declared.kind !== 'port') return (declared as Member & { kind: 'value' }).type;
  return model.portTypes.get(declared.portType)!.fields.get(key.split('.')[1] ?? '')!;
}

/** `ports[2].fps` belongs to `ports`. */
export function memberOf(key: string): string {
  return /^[^.[]+/.exec(key)![0];
}

export function typeOfKey(model: Model, component: Component, key: string): ValueType {
  return typeAt(model, component, memberOf(key), key);
}

/** The properties and port fields that a body declares. */
export function valuesIn(model: Model, { declarations }: Body): [key: string, type: ValueType][] {
  const values: [string, ValueType][] = [];
  for (const { member } of declarations) {
    if (member.kind === 'value') values.push([member.name, member.type]);
    if (member.kind !== 'port') continue;
    const { fields } = model.portTypes.get(member.portType)!;
    for (const key of elementKeys(member)) {
      for (const [field, type] of fields) values.push([fieldKey(key, field), type]);
    }
  }
  return values;
}
