import type { Compilation } from '../model/compile';
import type { Statement } from '../model/model';
import type { LinkSyntax, MemberSyntax } from '../syntax/ast';
import type { Span } from '../syntax/span';
import { type Block, blocksOf, holds } from './block';
import type { StatementItem } from './item';
import { expressionOf, linksIn } from './paths';
import { refuse } from './refusal';

export interface WrittenStatement {
  readonly statement: Statement;
  readonly block: Block;
  readonly member: MemberSyntax;
  /** The link that the item picks, as written; it may stand for many. */
  readonly link?: LinkSyntax;
}

/** Finds in the text what a `StatementItem` picks in the checked model. */
export function writtenStatement(compilation: Compilation, item: StatementItem): WrittenStatement {
  const { components, portTypes } = compilation.model;
  const component = components.get(item.component);
  const body =
    component?.configurations.find(({ name }) => name === item.configuration) ??
    component?.shared ??
    portTypes.get(item.component);
  const statement = body?.statements[item.statement];
  const found = statement?.span && memberAround(compilation, item.component, statement.span);
  if (!found) return refuse('That is no longer in the model.');

  const start = item.link === undefined ? undefined : statement.links[item.link]?.span.from;
  const link = linksIn(expressionOf(found.member)!).find(({ from }) => from === start);
  return { statement, ...found, link };
}

/** The constraint, objective or initialised property around a stretch of a declaration. */
export function memberAround(
  compilation: Compilation,
  owner: string,
  span: Span,
): { block: Block; member: MemberSyntax } | undefined {
  for (const block of blocksOf(compilation, owner)) {
    const member = block.body.members.find((one) => expressionOf(one) && holds(one, span));
    if (member) return { block, member };
  }
  return undefined;
}
