import type { Name } from '../syntax/ast';
import type { Definitions } from './definitions';
import { isPresentIn, type Member } from './model';
import type { ComponentOutline, PortTypeOutline, Slot } from './outline';

/** Where an expression stands. With only `definitions`, it sees constants and literals alone. */
export interface Scope {
  readonly definitions: Definitions;
  readonly component?: ComponentOutline;
  readonly configuration?: number;
  /** In a port type's body or a port's block. */
  readonly portType?: PortTypeOutline;
  readonly binder?: Binder;
}

export interface Binder {
  readonly name: Name;
  readonly outer?: Binder;
}

export type Meaning =
  | { readonly kind: 'binder'; readonly binder: Binder }
  | { readonly kind: 'field'; readonly slot: Slot }
  | MemberMeaning
  | { readonly kind: 'constant' | 'literal'; readonly name: string }
  /** Its declaration has an error, which has been reported. */
  | { readonly kind: 'broken' };

export interface MemberMeaning {
  readonly kind: 'member';
  readonly owner: ComponentOutline;
  readonly member: Member;
  /** What a subcomponent is here; absent where it could be any of its alternatives. */
  readonly component?: string;
}

const BROKEN: Meaning = { kind: 'broken' };

/** The meaning of each segment of a path, up to the first that has none. */
export function meaningsOf(scope: Scope, segments: readonly Name[]): Meaning[] {
  const meanings: Meaning[] = [];
  let meaning: Meaning | undefined;
  for (const { text } of segments) {
    meaning = meaning ? lookInside(scope.definitions, meaning, text) : lookUp(scope, text);
    if (!meaning) break;
    meanings.push(meaning);
  }
  return meanings;
}

export function lookUp(scope: Scope, name: string): Meaning | undefined {
  for (let { binder } = scope; binder; binder = binder.outer) {
    if (binder.name.text === name) return { kind: 'binder', binder };
  }
  const { definitions, portType, component, configuration } = scope;
  const near =
    (portType && fieldOf(portType, name)) ??
    (component && memberOf(component, name, configuration));
  if (near) return near;
  if (definitions.kindOf(name) === 'constant') return { kind: 'constant', name };
  return definitions.literals.has(name) ? { kind: 'literal', name } : undefined;
}

export function lookInside(
  definitions: Definitions,
  outer: Meaning,
  name: string,
): Meaning | undefined {
  if (outer.kind === 'broken') return BROKEN;
  const inside = insideOf(definitions, outer);
  return inside && ('fields' in inside ? fieldOf(inside, name) : memberOf(inside, name));
}

/** What a `.` after this meaning leads into. */
export function insideOf(
  definitions: Definitions,
  meaning: Meaning,
): ComponentOutline | PortTypeOutline | undefined {
  if (meaning.kind !== 'member') return undefined;
  if (meaning.member.kind === 'port') return definitions.portType(meaning.member.portType);
  return meaning.component === undefined ? undefined : definitions.component(meaning.component);
}

/** The property or field that a path ending in this meaning reads. */
export function slotAt(definitions: Definitions, meaning: Meaning): Slot | undefined {
  if (meaning.kind === 'field') return meaning.slot;
  if (meaning.kind !== 'member') return undefined;
  const { owner, member } = meaning;
  if (member.kind === 'port') return definitions.portType(member.portType)?.fields.get('');
  return owner.slots.get(member.name);
}

export function namesInScope(scope: Scope): string[] {
  const { definitions, portType, component } = scope;
  const binders: string[] = [];
  for (let { binder } = scope; binder; binder = binder.outer) binders.push(binder.name.text);
  const members = component ? namesInside(component).filter((name) => lookUp(scope, name)) : [];
  const fields = portType ? namesInside(portType) : [];
  const globals = [...definitions.namesOf('constant'), ...definitions.literals.keys()];
  return [...new Set([...binders, ...fields, ...members, ...globals])];
}

export function namesInside(outline: ComponentOutline | PortTypeOutline): string[] {
  return [...('fields' in outline ? outline.fields : outline.members).keys()].filter(Boolean);
}

function fieldOf(portType: PortTypeOutline, name: string): Meaning | undefined {
  const slot = portType.fields.get(name);
  if (slot) return { kind: 'field', slot };
  return portType.broken.has(name) ? BROKEN : undefined;
}

function memberOf(
  owner: ComponentOutline,
  name: string,
  configuration?: number,
): Meaning | undefined {
  const member = owner.members.get(name);
  if (!member) return owner.broken.has(name) ? BROKEN : undefined;
  if (configuration !== undefined && !isPresentIn(member.presence, configuration)) return undefined;
  let component: string | undefined;
  if (member.kind === 'subcomponent') {
    const { alternatives } = member;
    for (const [alternative, presence] of alternatives) {
      const isHere = configuration !== undefined && isPresentIn(presence, configuration);
      if (alternatives.size === 1 || isHere) component = alternative;
    }
  }
  return { kind: 'member', owner, member, component };
}
