import type { BodySyntax, Declaration, TypeSyntax } from '../syntax/ast';
import { declareEnumeration, orderEnumeration } from './enumeration';
import { SILENT } from './report';
import type { Enumeration } from './value-type';

const known = new WeakMap<Declaration, readonly Enumeration[]>();

/** For each literal, the enumerations that list it, named or written in place. */
export function listEnumerations(declarations: Iterable<Declaration>): Map<string, Enumeration[]> {
  const byLiteral = new Map<string, Enumeration[]>();
  for (const declaration of declarations) {
    if (!known.has(declaration)) known.set(declaration, enumerationsIn(declaration as Holder, []));
    for (const enumeration of known.get(declaration)!) {
      for (const literal of enumeration.literals) {
        if (!byLiteral.has(literal)) byLiteral.set(literal, []);
        byLiteral.get(literal)!.push(enumeration);
      }
    }
  }
  return byLiteral;
}

interface Holder {
  readonly type?: TypeSyntax;
  readonly body?: BodySyntax;
}

function enumerationsIn({ type, body }: Holder, found: Enumeration[]): Enumeration[] {
  if (type?.base.kind === 'enumeration') {
    const unordered = declareEnumeration(type.base.literals, SILENT);
    found.push(orderEnumeration(unordered, type.ordering, SILENT));
  }
  for (const member of body?.members ?? []) {
    if (member.kind === 'property' || member.kind === 'configuration' || member.kind === 'behavior')
      enumerationsIn(member, found);
  }
  return found;
}
