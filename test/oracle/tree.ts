import { count, membersOf } from './description';
import type { Component, Member, Value } from './description';

/** Everything that may be present: an instance, a port, a property, or an array as a whole. */
export class Place {
  readonly id: string;
  readonly path: string;
  private readonly children = new Map<string, Place[]>();

  constructor(
    readonly component: Component | undefined,
    readonly parent?: Place,
    readonly member?: Member,
    index?: number,
  ) {
    const step = member ? member.name + (index === undefined ? '' : `[${index}]`) : '';
    this.path = parent?.path ? `${parent.path}.${step}` : step;
    // Alternatives share a path and nothing else.
    this.id = `${parent?.id ?? ''}/${step}:${component?.name ?? ''}`;
  }

  child(member: Member, index?: number): Place {
    const key = member.component ? `${member.name} ${member.component.name}` : member.name;
    if (!this.children.has(key)) this.children.set(key, []);
    const slot = index === undefined ? 0 : index + 1;
    return (this.children.get(key)![slot] ??= new Place(member.component, this, member, index));
  }

  elements(member: Member): Place[] {
    if (member.size === undefined) return [this.child(member)];
    return count(member.size).map((index) => this.child(member, index));
  }

  /** This place and all below it, parents first. */
  unfold(): Place[] {
    const members = this.component ? membersOf(this.component) : [];
    const below = new Set(members.flatMap((member) => this.elements(member)));
    return [this, ...[...below].flatMap((place) => place.unfold())];
  }

  /** The values that it holds; a property's one field is named ''. */
  get fields() {
    if (this.member?.type) return [{ name: '', type: this.member.type }];
    return this.member?.portType?.fields ?? [];
  }

  pathOf(field: string) {
    return field ? `${this.path}.${field}` : this.path;
  }
}

export interface Pair {
  id: string;
  consumer: Place;
  provider: Place;
}

/** A choice of configurations, links and values. Only what is present is ever asked for. */
export interface Choice {
  configuration(instance: Place): string;
  value(place: Place, field: string): Value | undefined;
  isMade(pair: Pair): boolean;
}

export const pairOf = (consumer: Place, provider: Place): Pair => ({
  id: `${consumer.id} <- ${provider.id}`,
  consumer,
  provider,
});

export function isPresent(place: Place, choice: Choice): boolean {
  return !place.parent || (isPresent(place.parent, choice) && !!declarationOf(place, choice));
}

/** The declaration in force for a place whose parent is present. */
export function declarationOf({ parent, member }: Place, choice: Choice): Member | undefined {
  const isIt = (other: Member) =>
    other.name === member!.name && other.component === member!.component;
  const { members, configurations } = parent!.component!;
  const shared = members.find(isIt);
  if (shared) return shared;
  const elected = choice.configuration(parent!);
  return configurations.find(({ name }) => name === elected)?.members.find(isIt);
}
