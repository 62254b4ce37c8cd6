import { fieldKey } from '@core/model/expression';
import { type Body, type Component, elementKeys, type Member, type Model } from '@core/model/model';
import type { ValueType } from '@core/model/value-type';

/** The type of the value `key`, which is the member itself or one of its fields. */
export function typeAt(model: Model, component: Component, member: string, key: string): ValueType {
  const declared = component.members.get(member)!;
  if (declared.kind !== 'port') return (declared as Member & { kind: 'value' }).type;
  return model.portTypes.get(declared.portType)!.fields.get(key.split('.')[1] ?? '')!;
}

/** The properties and port fields that a body declares. */
export function valuesIn(model: Model, { declarations }: Body): [key: string, type: ValueType][] {
  return declarations.flatMap(({ member }): [string, ValueType][] => {
    if (member.kind !== 'port') return member.kind === 'value' ? [[member.name, member.type]] : [];
    const fields = [...model.portTypes.get(member.portType)!.fields];
    return elementKeys(member).flatMap((key) =>
      fields.map(([field, type]): [string, ValueType] => [fieldKey(key, field), type]),
    );
  });
}
