import type { PortTypeSyntax, TypedefSyntax } from '../syntax/ast';
import { checkType, isWellDeclared } from './check-type';
import type { Definitions } from './definitions';
import { type PortTypeOutline, type Slot, slotOf } from './outline';
import type { Report } from './report';

export function outlinePortType(
  syntax: PortTypeSyntax | TypedefSyntax,
  definitions: Definitions,
  report: Report,
): PortTypeOutline {
  const { kind } = syntax;
  const name = syntax.name.text;
  const fields = new Map<string, Slot>();
  const broken = new Set<string>();
  const mayBeAdditive = kind !== 'channel';

  if (kind === 'typedef' || !syntax.body) {
    const type = syntax.type && checkType(syntax.type, definitions, report, mayBeAdditive);
    if (type) fields.set('', slotOf(name, '', type, []));
    else broken.add('');
    return { name, kind, fields, broken };
  }
  for (const member of syntax.body.members) {
    if (member.kind === 'constraint') continue;
    if (member.kind !== 'property' || member.role === 'var') {
      report('misplaced', `A ${kind} holds only fields and constraints.`, member);
      continue;
    }
    const field = member.name.text;
    const addsUp = mayBeAdditive && member.role !== 'signal';
    const type = member.type && checkType(member.type, definitions, report, addsUp);
    if (fields.has(field) || broken.has(field)) {
      report('duplicate-name', `'${name}' already has a field '${field}'.`, member.name);
    } else if ((member.type && !type) || !isWellDeclared(member, report)) broken.add(field);
    else fields.set(field, slotOf(name, field, type, [member]));
  }
  return { name, kind, fields, broken };
}
