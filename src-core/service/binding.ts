import type { Definitions } from '../model/definitions';
import { insideOf, type Meaning, type Scope, slotAt } from '../model/scope';
import { isEnumeration, type ValueType } from '../model/value-type';
import type { TypeSyntax } from '../syntax/ast';
import type { ModelSymbol } from './symbol';

/** The symbol behind `meanings[at]`, for a path in the declaration `owner`. */
export function symbolOfSegment(
  scope: Scope,
  owner: string,
  name: string,
  meanings: readonly Meaning[],
  at: number,
): ModelSymbol | undefined {
  const meaning = meanings[at];
  switch (meaning?.kind) {
    case undefined:
      return undefined;
    case 'binder':
      return { kind: 'binder', owner, name, at: meaning.binder.name.from };
    case 'field':
      return { kind: 'field', owner: meaning.slot.owner, name };
    case 'member':
      return { kind: 'member', owner: meaning.owner.name, name };
    case 'constant':
      return { kind: 'declaration', name };
    case 'literal':
      return { kind: 'literal', name };
    case 'broken': {
      // A member with a faulty declaration is still that member, though nothing lies inside it.
      const outer = meanings[at - 1];
      const holders = outer
        ? [insideOf(scope.definitions, outer)]
        : [scope.portType, scope.component];
      const holder = holders.find((one) => one?.broken.has(name));
      return holder && { kind: 'fields' in holder ? 'field' : 'member', owner: holder.name, name };
    }
  }
}

/** The literals that a property or field can take, if it is of an enumeration. */
export function literalsOf(
  definitions: Definitions,
  meaning: Meaning | undefined,
): readonly string[] | undefined {
  return listed(meaning && slotAt(definitions, meaning)?.declared);
}

export function literalsOfType(
  definitions: Definitions,
  { base }: TypeSyntax,
): readonly string[] | undefined {
  if (base.kind === 'enumeration') return base.literals.map(({ text }) => text);
  if (base.kind === 'range') return undefined;
  return listed(definitions.portType(base.text)?.fields.get('')?.declared);
}

export function enumerationKey(literals: readonly string[]): string {
  return [...new Set(literals)].sort().join();
}

function listed(type: ValueType | undefined): readonly string[] | undefined {
  return type && isEnumeration(type.sort) ? type.sort.literals : undefined;
}
