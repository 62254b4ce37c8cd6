import type { Definitions } from '../model/definitions';
import type { Member } from '../model/model';
import { lookUp, type Meaning, slotAt } from '../model/scope';
import { exactText } from '../model/value';
import { typeText } from '../model/value-type';
import type { ModelSymbol } from './symbol';

/** For a sentence: "the port 'out' of Camera". */
export function describeSymbol(definitions: Definitions, symbol: ModelSymbol): string {
  const owner = 'owner' in symbol && !('at' in symbol) ? ` of ${symbol.owner}` : '';
  return `the ${nounOf(definitions, symbol)} '${symbol.name}'${owner}`;
}

export function nounOf(definitions: Definitions, symbol: ModelSymbol): string {
  if (symbol.kind === 'declaration') return definitions.kindOf(symbol.name) ?? symbol.kind;
  if (symbol.kind !== 'member') return symbol.kind;
  const member = definitions.component(symbol.owner)?.members.get(symbol.name);
  if (member?.kind === 'value') return member.role;
  return member?.kind === 'subcomponent' ? 'instance' : (member?.kind ?? symbol.kind);
}

export function meaningOf(definitions: Definitions, symbol: ModelSymbol): Meaning | undefined {
  const owner = 'owner' in symbol ? symbol.owner : '';
  const component = symbol.kind === 'member' ? definitions.component(owner) : undefined;
  const portType = symbol.kind === 'field' ? definitions.portType(owner) : undefined;
  return lookUp({ definitions, component, portType }, symbol.name);
}

/** What stands beside a name in a list: its type, or a constant's value. */
export function detailOf(definitions: Definitions, meaning: Meaning): string {
  if (meaning.kind === 'constant') {
    const constant = definitions.constant(meaning.name);
    return constant ? `= ${exactText(constant.value)}` : '';
  }
  if (meaning.kind === 'binder') return 'index';
  if (meaning.kind === 'member' && meaning.member.kind !== 'value') {
    return kindText(meaning.member, meaning.component) + sizeText(meaning.member);
  }
  const slot = slotAt(definitions, meaning);
  return slot ? typeText(definitions.typeOf(slot)) : '';
}

/** `outputs Video`, `Camera`, or `Small | Large` for alternatives. */
export function kindText(member: Exclude<Member, { kind: 'value' }>, component?: string): string {
  if (member.kind === 'port') return `${member.direction} ${member.portType}`;
  return component ?? [...member.alternatives.keys()].join(' | ');
}

export function sizeText(member: Member): string {
  if (member.kind === 'subcomponent' && member.isAnySize) return '[*]';
  return member.size === undefined ? '' : `[${member.size}]`;
}
