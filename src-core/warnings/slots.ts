import { fieldKey, type Place } from '../model/expression';
import type { Member, Model } from '../model/model';
import type { ValueType } from '../model/value-type';

/** Names a value or a field in all instances of its component, and in all elements of an array. */
export function slotId(component: string, key: string): string {
  return `${component} ${withoutIndices(key)}`;
}

/** Of a place that a statement of `owner` names, or of a field of it. */
export function slotAt(owner: string, place: Place, field = ''): string {
  return slotId(holderOf(owner, place), fieldKey(place.key, field));
}

export function holderOf(owner: string, { steps }: Pick<Place, 'steps'>): string {
  return steps.at(-1)?.component ?? owner;
}

export function memberAt({ components }: Model, owner: string, place: Place): Member {
  return components.get(holderOf(owner, place))!.members.get(place.member)!;
}

/** A value is its own one field, named `''`. */
export function fieldsOf({ portTypes }: Model, member: Member): ReadonlyMap<string, ValueType> {
  if (member.kind === 'port') return portTypes.get(member.portType)!.fields;
  return new Map(member.kind === 'value' ? [['', member.type]] : []);
}

export function withoutIndices(path: string): string {
  return path.includes('[') ? path.replace(/\[\d+\]/g, '') : path;
}
