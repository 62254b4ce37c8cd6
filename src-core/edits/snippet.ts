import type { MemberSyntax } from '../syntax/ast';
import { parse } from '../syntax/parse';
import type { Span } from '../syntax/span';
import { type Block, type Source, textOf } from './block';
import { refuse } from './refusal';
import { endOfLine, indentAt, reindent, startOfLine, startsLine } from './spacing';

/** Members that stand in no file yet. */
export type Snippet = Source & Pick<Block, 'body'>;

const OPENING = 'component _ {\n';

/** Refuses text that is not a run of whole members. */
export function readSnippet(members: string): Snippet {
  const text = `${OPENING}${members}\n}`;
  const { declarations, problems } = parse(text);
  const syntax = declarations[0]?.syntax;
  const body = syntax?.kind === 'component' && syntax.to === text.length && syntax.body;
  const [problem] = problems;
  if (problem) refuse(problem.message.replace(/, but found '}'| before '}'/, ''));
  return body ? { file: '', text, offset: 0, body } : refuse("There is a '}' too many.");
}

/** A member with the comments on the lines directly above it and at the end of its own line. */
export function withComments({ text, offset, body }: Snippet, member: MemberSyntax): Span {
  const previousEnd = body.members[body.members.indexOf(member) - 1]?.to ?? body.from + 1;
  const earliest = endOfLine(text, offset + previousEnd) ?? Infinity;
  let from = offset + member.from;
  while (startsLine(text, from) && startOfLine(text, from) > earliest + 1) {
    const end = startOfLine(text, from) - 1;
    const start = startOfLine(text, end);
    const comment = /^([ \t]*)\/\/(?!.*\*\/)/.exec(text.slice(start, end));
    if (!comment) break;
    from = start + comment[1]!.length;
  }
  const to = endOfLine(text, offset + member.to) ?? offset + member.to;
  return { from: from - offset, to: to - offset };
}

/** The text of members with their comments, at the left margin. */
export function excerpt(source: Snippet, members: readonly MemberSyntax[]): string {
  const texts = members.map((member) => {
    const span = withComments(source, member);
    return reindent(textOf(source, span), indentAt(source.text, source.offset + span.from), '');
  });
  return texts.join('\n');
}
