import type { Compilation } from '../model/compile';
import { partsOf } from '../model/containment';
import { isBudgetDirection, isNeed } from '../model/model';
import { type Block, blockAt } from './block';
import type { Draft } from './draft';
import type { AddConstraint, AddInstance, AddPort, AddProperty } from './gesture';
import type { Site } from './item';
import { chooseName, memberNames, nameAfter } from './names';
import type { Outcome } from './outcome';
import { refuse } from './refusal';
import { readSnippet } from './snippet';
import { writeMembers } from './write-members';

const NAMED_PREDICATE = /^\s*[\p{L}\p{M}\p{N}_]+\s*:/u;
const TYPED_PROPERTY =
  /^(?:(property|quality|parameter|signal)\s+(?![:=]))?([^:=]*?)\s*(?::\s*(.*?))?\s*(?:(?<![<>]|by )==?\s*(.*?))?;?$/s;

export function addInstance(draft: Draft, gesture: AddInstance): Outcome {
  const { compilation } = draft;
  const { type } = gesture;
  const block = componentBlock(compilation, gesture);
  const fault = containmentFault(compilation, gesture.component, type);
  if (fault) refuse(fault);
  const isFree = memberNames(compilation, block, (other) => {
    const isMeant = other.kind === 'subcomponent' && other.size === undefined;
    return isMeant && (gesture.name !== undefined || other.alternatives.has(type));
  });
  const name = chooseName(gesture.name, [nameAfter(type)], isFree);
  const instance = { component: gesture.component, member: name };
  return { ...add(draft, block, name, `component ${type} ${name}`), instance };
}

/** Why `owner` cannot hold an instance of `type`, if it cannot. */
export function containmentFault(
  { model }: Compilation,
  owner: string,
  type: string,
): string | undefined {
  if (!model.components.has(type)) return `There is no component '${type}'.`;
  if (model.components.get(type)!.isSystem) return `'${type}' is a system, which nothing can hold.`;
  if (type === owner) return `'${owner}' cannot hold itself.`;
  const inside = new Set([type]);
  for (const name of inside) {
    const component = model.components.get(name);
    for (const part of component ? partsOf(component).keys() : []) inside.add(part);
  }
  return inside.has(owner) ? `'${type}' holds '${owner}', so it cannot go inside it.` : undefined;
}

export function addPort(draft: Draft, gesture: AddPort): Outcome {
  const { compilation } = draft;
  const { direction, type } = gesture;
  const block = componentBlock(compilation, gesture);
  if (!compilation.model.portTypes.has(type)) refuse(`There is no channel or budget '${type}'.`);
  const isFree = memberNames(compilation, block, (other) => {
    const isSingle = other.kind === 'port' && other.size === undefined;
    return isSingle && other.direction === direction && other.portType === type;
  });
  const [need, offer] = isBudgetDirection(direction) ? ['Need', 'Offer'] : ['In', 'Out'];
  const stem = nameAfter(type);
  const name = chooseName(gesture.name, [stem, stem + (isNeed(direction) ? need : offer)], isFree);
  return add(draft, block, name, `${direction} ${type} ${name}`);
}

export function addProperty(draft: Draft, gesture: AddProperty): Outcome {
  const { compilation } = draft;
  const block = blockAt(compilation, gesture);
  const { portType } = block.scope;
  const { role = 'property', value } = gesture;
  const isFree = memberNames(compilation, block, ({ kind }) => kind === 'value' && !!gesture.name);
  const name = chooseName(gesture.name, [portType ? 'amount' : 'value'], isFree);

  let type = gesture.type?.trim() || undefined;
  if (role === 'signal') type ??= 'boolean';
  else if (portType?.kind === 'budget' && /^(?:integer|real|[^{]*\.\.\s*\w+)?$/.test(type ?? '')) {
    type = `${type ?? 'real'} additive`;
  }
  const text = `${role} ${name}${type ? ` : ${type}` : ''}${value ? ` = ${value}` : ''}`;
  if (readSnippet(text).body.members.length > 1) refuse('Add one thing at a time.');
  return add(draft, block, name, text);
}

/** Reads a property as it is typed in a form: `mass`, `mass : real = 0.4`, `parameter lanes = 2`. */
export function typedProperty(site: Site, text: string, role: AddProperty['role']): AddProperty {
  const [, keyword, name, type, value] = TYPED_PROPERTY.exec(text.trim()) ?? ['', undefined, text];
  return {
    kind: 'add-property',
    ...site,
    role: (keyword as typeof role) ?? role,
    name,
    type,
    value,
  };
}

export function addConstraint(draft: Draft, gesture: AddConstraint): Outcome {
  const block = blockAt(draft.compilation, gesture);
  draft.apply(writeMembers(draft.compilation, block, constraintText(gesture.text)));
  return { label: 'Add constraint' };
}

/** Refuses all but one constraint or objective, and supplies the keyword before a name. */
export function constraintText(typed: string): string {
  const text = (NAMED_PREDICATE.test(typed) ? 'constraint ' : '') + typed.trim();
  const [first, ...others] = readSnippet(text).body.members;
  if (first?.kind !== 'constraint' && first?.kind !== 'objective') {
    refuse("A constraint compares values, as in 'power <= 3'.");
  }
  return others.length > 0
    ? refuse("Write one constraint at a time, or join them with '&&'.")
    : text;
}

export function componentBlock(compilation: Compilation, site: Site): Block {
  const block = blockAt(compilation, site);
  const { portType } = block.scope;
  return portType ? refuse(`A ${portType.kind} holds only fields and constraints.`) : block;
}

function add(draft: Draft, block: Block, name: string, text: string): Outcome {
  const { component, configuration } = block;
  draft.apply(writeMembers(draft.compilation, block, text));
  return { label: `Add ${name}`, made: [{ kind: 'member', component, configuration, name }] };
}
