import { type Block, blocksOf } from '../edits/block';
import { expressionOf } from '../edits/paths';
import type { Compilation } from '../model/compile';
import type { Component } from '../model/model';
import { type MemberMeaning, meaningsOf, type Scope } from '../model/scope';
import type { ExpressionSyntax, MemberSyntax, PathSyntax } from '../syntax/ast';
import { operandsOfSyntax } from '../syntax/walk';

/** A part of a statement that must hold whatever is elected, and that names optional members. */
export interface Demand {
  /** Among `blocksOf` the component. */
  readonly block: number;
  readonly member: MemberSyntax;
  readonly atom: ExpressionSyntax;
  readonly optional: readonly OptionalStep[];
}

export interface OptionalStep extends MemberMeaning {
  readonly path: PathSyntax;
  /** Which segment it is. */
  readonly at: number;
  /** What the path stands in directly. */
  readonly parent?: ExpressionSyntax;
}

/** Those that are false when they name something absent. */
const PREDICATES = ['all', 'comparison', 'among', 'within', 'configured'];
const SKIP_THE_ABSENT = ['sum', 'min', 'max'];

/** Leaves out a member whose holder the component elects a configuration for in so many words. */
export function demandsOf(
  compilation: Compilation,
  { name, shared, configurations }: Component,
): Demand[] {
  if (shared.statements.length === 0 && configurations.length > 1) return [];
  const isUnconditional = (block: Block): boolean =>
    block.configuration === undefined || configurations.length === 1;
  const atoms = blocksOf(compilation, name).flatMap((block, index) =>
    (isUnconditional(block) ? block.body.members : [])
      .filter(isDemanding)
      .flatMap((member) =>
        atomsOf(expressionOf(member)!, block.scope).map((one) => ({ ...one, member, index })),
      ),
  );
  const elected = new Set(
    atoms.flatMap(({ atom }) => (atom.kind === 'configured' ? [namesOf(atom.instance)] : [])),
  );
  return atoms.flatMap(({ atom, scope, member, index }) => {
    const optional = optionalIn(atom, scope).filter(
      ({ path, at }) => !elected.has(namesOf(path, at)),
    );
    return optional.length > 0 ? [{ block: index, member, atom, optional }] : [];
  });
}

function isDemanding(member: MemberSyntax): boolean {
  if (member.kind !== 'property') return member.kind === 'constraint';
  return !!member.initialiser && !PREDICATES.includes(member.initialiser.kind);
}

function atomsOf(
  syntax: ExpressionSyntax,
  scope: Scope,
): { atom: ExpressionSyntax; scope: Scope }[] {
  switch (syntax.kind) {
    case 'all':
    case 'parenthesized':
      return operandsOfSyntax(syntax).flatMap((operand) => atomsOf(operand, scope));
    case 'forall':
      if (optionalIn(syntax.array, scope).length > 0) return [];
      return atomsOf(syntax.body, {
        ...scope,
        binder: { name: syntax.binder, outer: scope.binder },
      });
    default:
      return [{ atom: syntax, scope }];
  }
}

function optionalIn(
  syntax: ExpressionSyntax,
  scope: Scope,
  parent?: ExpressionSyntax,
): OptionalStep[] {
  switch (syntax.kind) {
    case 'path':
      return meaningsOf(scope, syntax.segments).flatMap((meaning, at) =>
        meaning.kind === 'member' && meaning.member.presence !== 'always'
          ? [{ ...meaning, path: syntax, at, parent }]
          : [],
      );
    case 'exists':
      return optionalIn(syntax.array, scope, syntax);
    case 'any':
    case 'implies':
    case 'not':
    case 'forall':
      return [];
    default: {
      if (syntax.kind === 'call' && SKIP_THE_ABSENT.includes(syntax.name.text)) return [];
      // A predicate that is compared with another need not hold.
      if (parent && PREDICATES.includes(syntax.kind)) return [];
      return operandsOfSyntax(syntax).flatMap((operand) => optionalIn(operand, scope, syntax));
    }
  }
}

function namesOf({ segments }: PathSyntax, count = segments.length): string {
  return segments
    .slice(0, count)
    .map(({ text }) => text)
    .join('.');
}
