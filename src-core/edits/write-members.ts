import type { Compilation } from '../model/compile';
import type { TextEdit } from '../model/diagnostic';
import type { MemberSyntax } from '../syntax/ast';
import type { Block } from './block';
import { type Habits, habitsOf, hasBraces } from './habits';
import { linksIn } from './paths';
import { readSnippet, type Snippet, withComments } from './snippet';
import {
  endOfLine,
  indentAt,
  nextToken,
  reindent,
  spacesAfter,
  startOfLine,
  startsLine,
} from './spacing';

const ORDER =
  'tick port instance link property constraint behavior interaction never requirement objective configuration'.split(
    ' ',
  );
const SET_APART = [
  'link',
  'behavior',
  'interaction',
  'never',
  'requirement',
  'objective',
  'configuration',
];
const LINE_WIDTH = 100;
/** Starts of a statement that would carry on the line above unless that has its `;`. */
const CARRIES_ON = /^(?:-|(?:when|do|until|broadcast)(?![\p{L}\p{N}_]))/u;

/** Adds members to a block, each after the last of its kind, or else after `anchor`. */
export function writeMembers(
  compilation: Compilation,
  block: Block,
  text: string,
  anchor?: MemberSyntax,
): TextEdit[] {
  const snippet = readSnippet(text);
  const habits = habitsOf(compilation.files.get(block.file)!);
  const byAnchor = new Map<MemberSyntax | undefined, MemberSyntax[]>();
  for (const member of snippet.body.members.toSorted((a, b) => rankOf(a) - rankOf(b))) {
    const after = anchor ?? anchorFor(block, member);
    byAnchor.set(after, [...(byAnchor.get(after) ?? []), member]);
  }
  return [...byAnchor].flatMap(([after, members]) =>
    writeAfter(block, after, { snippet, members, habits }),
  );
}

export function lacksEnd({ text, offset }: Block, member: MemberSyntax): boolean {
  return !hasBraces(member) && text[offset + member.to - 1] !== ';';
}

export function carriesOn(text: string, at: number): boolean {
  return CARRIES_ON.test(text.slice(at, at + 12));
}

interface Addition {
  readonly snippet: Snippet;
  readonly members: readonly MemberSyntax[];
  readonly habits: Habits;
}

function writeAfter(block: Block, anchor: MemberSyntax | undefined, added: Addition): TextEdit[] {
  const { file, text, offset, body } = block;
  const { snippet, members } = added;
  const at = offset + (anchor?.to ?? body.from + 1);
  const insert = (where: number, what: string, to = where): TextEdit => {
    return { file, from: where, to, insert: what };
  };
  const lineEnd = endOfLine(text, at);
  const next = nextToken(text, lineEnd ?? at);
  const isOpen = anchor !== undefined && lacksEnd(block, anchor);

  if (lineEnd === undefined && body.members.length > 0) {
    const inline = members.map((member) => ` ${written(added, member, true)}`).join('');
    const width = text.indexOf('\n', at) < 0 ? text.length : text.indexOf('\n', at);
    const fits = width - startOfLine(text, at) + inline.length <= LINE_WIDTH;
    if (fits && !/\n|\/\//.test(inline)) return [insert(at, (isOpen ? ';' : '') + inline)];
  }

  const indent = memberIndent(block, anchor, added.habits);
  const lines = members.map((member, index) => {
    const previous = members[index - 1] ?? anchor;
    const follower = members[index + 1];
    const mustEnd = follower ? carriesOn(snippet.text, follower.from) : carriesOn(text, next);
    const gap = previous && standApart(previous, member) ? '\n\n' : '\n';
    return gap + indent + reindent(written(added, member, mustEnd), '', indent);
  });
  const ending = isOpen && carriesOn(snippet.text, members[0]!.from) ? [insert(at, ';')] : [];
  if (lineEnd !== undefined) return [...ending, insert(lineEnd, lines.join(''))];

  // What shares the anchor's line goes on below the new lines.
  const isLast = next === offset + body.to - 1;
  const restIndent = isLast ? indentAt(text, offset + block.start) : indent;
  return [...ending, insert(at, `${lines.join('')}\n${restIndent}`, spacesAfter(text, at))];
}

/** With its comments, at the left margin, and ending as the file's members do. */
function written({ snippet, habits }: Addition, member: MemberSyntax, mustEnd: boolean): string {
  const { text } = snippet;
  const { from, to } = withComments(snippet, member);
  const bare = text.slice(from, member.to).replace(/;$/, '');
  const end = !hasBraces(member) && (mustEnd || habits.hasSemicolons) ? ';' : '';
  return reindent(bare + end + text.slice(member.to, to), indentAt(text, from), '');
}

function memberIndent(block: Block, anchor: MemberSyntax | undefined, habits: Habits): string {
  const { text, offset, body, start } = block;
  const model = [...(anchor ? [anchor] : []), ...body.members].find(({ from }) =>
    startsLine(text, offset + from),
  );
  return indentAt(text, offset + (model?.from ?? start)) + (model ? '' : habits.indent);
}

function anchorFor({ body }: Block, member: MemberSyntax): MemberSyntax | undefined {
  const rank = rankOf(member);
  return (
    body.members.findLast((other) => rankOf(other) === rank) ??
    body.members.findLast((other) => rankOf(other) < rank)
  );
}

function standApart(first: MemberSyntax, second: MemberSyntax): boolean {
  const kinds = [kindOf(first), kindOf(second)];
  return kinds[0] !== kinds[1] && kinds.some((kind) => SET_APART.includes(kind));
}

function rankOf(member: MemberSyntax): number {
  return ORDER.indexOf(kindOf(member));
}

function kindOf(member: MemberSyntax): string {
  return member.kind === 'constraint' && linksIn(member.predicate).length > 0
    ? 'link'
    : member.kind;
}
