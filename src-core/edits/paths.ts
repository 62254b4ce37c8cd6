import type { Compilation } from '../model/compile';
import { type Meaning, meaningsOf, type Scope } from '../model/scope';
import type { ExpressionSyntax, LinkSyntax, MemberSyntax, PathSyntax } from '../syntax/ast';
import { expressionsOfMember, operandsOfSyntax } from '../syntax/walk';
import { type Block, blocksMentioning } from './block';

/** A path as written, with the meaning of each segment up to the first that has none. */
export interface Mention {
  readonly path: PathSyntax;
  readonly meanings: readonly Meaning[];
  /** The expression that it stands in directly. */
  readonly parent?: ExpressionSyntax;
}

/** A path, anywhere in the model, that leads through a given member. */
export interface Use extends Mention {
  readonly block: Block;
  readonly member: MemberSyntax;
  /** Which segment names that member. */
  readonly at: number;
}

export function usesOf(compilation: Compilation, owner: string, names: readonly string[]): Use[] {
  return blocksMentioning(compilation, names).flatMap((block) =>
    block.body.members.flatMap((member) =>
      mentionsInMember(block.scope, member)
        .map((mention) => ({ ...mention, block, member, at: segmentNaming(mention, owner, names) }))
        .filter(({ at }) => at >= 0),
    ),
  );
}

/** As `mentionsIn`, for all of a member's expressions, those of a behaviour's edges included. */
export function mentionsInMember(outer: Scope, member: MemberSyntax): Mention[] {
  if (member.kind === 'behavior')
    return member.body.members.flatMap((inner) => mentionsInMember(outer, inner));
  const arrays = new Map<PathSyntax, Mention[]>();
  let scope = outer;
  for (const { name, array } of 'binders' in member ? member.binders : []) {
    if (!arrays.has(array)) arrays.set(array, mentionsIn(scope, array));
    scope = { ...scope, binder: { name, outer: scope.binder } };
  }
  const inside = expressionsOfMember(member).map((expression) => mentionsIn(scope, expression));
  return [...arrays.values(), ...inside].flat();
}

/** The paths that start at a member or a field, or at nothing known. */
export function mentionsIn(scope: Scope, expression: ExpressionSyntax | undefined): Mention[] {
  const mentions: Mention[] = [];
  const visit = (part: ExpressionSyntax, here: Scope, parent?: ExpressionSyntax): void => {
    if (part.kind === 'path') {
      const meanings = meaningsOf(here, part.segments);
      const isValue = ['binder', 'constant', 'literal'].includes(meanings[0]?.kind ?? '');
      const isHidden = isValue && meanings.length < part.segments.length;
      if (!isValue || isHidden) mentions.push({ path: part, meanings, parent });
    }
    for (const operand of operandsOfSyntax(part)) {
      const binds = 'binder' in part && operand === part.body;
      const binder = binds ? { name: part.binder, outer: here.binder } : here.binder;
      visit(operand, binds ? { ...here, binder } : here, part);
    }
  };
  if (expression) visit(expression, scope);
  return mentions;
}

/** A constraint's predicate, an objective's expression, or a property's initialiser. */
export function expressionOf(member: MemberSyntax): ExpressionSyntax | undefined {
  if (member.kind === 'constraint') return member.predicate;
  if (member.kind === 'objective') return member.expression;
  return member.kind === 'property' ? member.initialiser : undefined;
}

export function linksIn(expression: ExpressionSyntax): LinkSyntax[] {
  return expression.kind === 'link' ? [expression] : operandsOfSyntax(expression).flatMap(linksIn);
}

/** Which segment of the path is one of these members of `owner`; -1 if none is. */
function segmentNaming({ meanings }: Mention, owner: string, members: readonly string[]): number {
  return meanings.findIndex(
    (meaning) =>
      meaning.kind === 'member' &&
      meaning.owner.name === owner &&
      members.includes(meaning.member.name),
  );
}
