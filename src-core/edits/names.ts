import { BUILT_IN_TYPES } from '../model/check-type';
import type { Compilation } from '../model/compile';
import { isPresentIn, type Member } from '../model/model';
import { nameFault } from '../service/rename';
import type { ExpressionSyntax, MemberSyntax } from '../syntax/ast';
import { DECLARATION_KEYWORDS, MEMBER_KEYWORDS } from '../syntax/keywords';
import { expressionsOfMember, operandsOfSyntax } from '../syntax/walk';
import { type Block, blocksOf } from './block';
import { refuse } from './refusal';

/** Says why a name cannot be used, if it cannot. */
export type NameCheck = (name: string) => string | undefined;

/** The name that was asked for or, with none, the first suggestion that is free, or a numbered one. */
export function chooseName(
  asked: string | undefined,
  suggestions: readonly string[],
  check: NameCheck,
): string {
  if (asked !== undefined) {
    const name = asked.normalize();
    const fault = nameFault(name) ?? check(name);
    return fault ? refuse(fault) : name;
  }
  const isFree = (name: string): boolean =>
    !MEMBER_KEYWORDS.includes(name) &&
    !DECLARATION_KEYWORDS.includes(name) &&
    !(nameFault(name) ?? check(name));
  const free = suggestions.find(isFree);
  if (free) return free;
  const stem = suggestions[0]!.replace(/(?<=\D)\d+$/, '');
  const fault = nameFault(`${stem}2`);
  if (fault) refuse(fault);
  for (let number = 2; ; number++) if (isFree(stem + number)) return stem + number;
}

/** `Camera` gives `camera`, `CPU` gives `cpu` and `GPSReceiver` gives `gpsReceiver`. */
export function nameAfter(type: string): string {
  return type.replace(/^\p{Lu}+(?=\p{Lu}\p{Ll})|^\p{Lu}+/u, (start) => start.toLowerCase());
}

export function binderName(isTaken: (name: string) => boolean): string {
  for (let number = 0; ; number++) {
    const name = 'ijk'[number] ?? `i${number}`;
    if (!isTaken(name)) return name;
  }
}

export function declarationNames({ definitions }: Compilation): NameCheck {
  return (name) => {
    const kind = definitions.kindOf(name);
    if (kind) return `There is already a ${kind} '${name}'.`;
    return BUILT_IN_TYPES.some((type) => type === name)
      ? `'${name}' is a built-in type.`
      : undefined;
  };
}

/** A name from another configuration is free for a member that `isAlike`: they are then one. */
export function memberNames(
  compilation: Compilation,
  { component: owner, scope }: Block,
  isAlike: (member: Member) => boolean = () => false,
): NameCheck {
  const { component, portType, configuration, definitions } = scope;
  return (name) => {
    const member = component?.members.get(name);
    const isElsewhere =
      member && configuration !== undefined && !isPresentIn(member.presence, configuration);
    if (isElsewhere && isAlike(member)) return undefined;
    if (isElsewhere) return `Another configuration of '${owner}' has a different '${name}'.`;
    if (member ?? portType?.fields.has(name) ?? component?.broken.has(name)) {
      return `'${owner}' already has '${name}'.`;
    }
    const isConstant = definitions.kindOf(name) === 'constant';
    if (!isConstant && !definitions.literals.has(name)) return undefined;
    const isUsed = blocksOf(compilation, owner).some(({ body }) =>
      body.members.some((one) => memberUses(one, name)),
    );
    const what = isConstant ? 'constant' : 'enumeration literal';
    return isUsed ? `That would hide the ${what} '${name}', which '${owner}' uses.` : undefined;
  };
}

function memberUses(member: MemberSyntax, name: string): boolean {
  if (member.kind === 'behavior') return member.body.members.some((one) => memberUses(one, name));
  return expressionsOfMember(member).some((expression) => uses(expression, name));
}

function uses(expression: ExpressionSyntax, name: string): boolean {
  if (expression.kind === 'path' && expression.segments[0]?.text === name) return true;
  return operandsOfSyntax(expression).some((operand) => uses(operand, name));
}
