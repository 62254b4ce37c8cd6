import type { TextEdit } from '../model/diagnostic';
import type { MemberSyntax } from '../syntax/ast';
import type { Span } from '../syntax/span';
import { type Block, insertAt, type Source } from './block';
import { nextToken, spacesAfter, spacesBefore, startOfLine } from './spacing';
import { carriesOn, lacksEnd } from './write-members';

/** Takes members out of a block. Comments stay, unless `spanOf` takes them in. */
export function eraseMembers(
  block: Block,
  doomed: readonly MemberSyntax[],
  spanOf: (member: MemberSyntax) => Span = (member) => member,
): TextEdit[] {
  const gone = new Set(doomed);
  const { members } = block.body;
  const spans = members.filter((member) => gone.has(member)).map(spanOf);
  const edits = erase(
    block,
    spans.map((span) => withStrayEnds(block, span)),
  );

  // A survivor that relied on a line break or on its neighbour's `;` must not run into the next.
  let survivor: MemberSyntax | undefined;
  members.forEach((member, index) => {
    if (gone.has(member)) return;
    const isNewNeighbour = survivor !== undefined && survivor !== members[index - 1];
    if (isNewNeighbour && lacksEnd(block, survivor!)) {
      const { text, offset } = block;
      const gap = text.slice(offset + survivor!.to, nextToken(text, offset + survivor!.to));
      if (!gap.includes('\n') || carriesOn(text, offset + member.from)) {
        edits.push(insertAt(block, survivor!.to, ';'));
      }
    }
    survivor = member;
  });
  return edits;
}

/** Takes out ascending spans, each with its line if it has that to itself. */
export function erase({ file, text, offset }: Source, spans: readonly Span[]): TextEdit[] {
  const runs: { from: number; to: number }[] = [];
  for (const span of spans) {
    const [from, to] = [offset + span.from, offset + span.to];
    const last = runs.at(-1);
    if (last && text.slice(last.to, from).trim() === '') last.to = to;
    else runs.push({ from, to });
  }
  return runs.map((run) => ({ file, ...withSpacing(text, run), insert: '' }));
}

function withStrayEnds({ text, offset }: Source, { from, to }: Span): Span {
  let end = offset + to;
  while (text[spacesAfter(text, end)] === ';') end = spacesAfter(text, end) + 1;
  return { from, to: end - offset };
}

function withSpacing(text: string, { from, to }: Span): Span {
  const [before, after] = [spacesBefore(text, from), spacesAfter(text, to)];
  const endsLine = after === text.length || text[after] === '\n';
  if (before > startOfLine(text, from)) {
    if (/[[(]/.test(text[from - 1]!)) return { from, to: after };
    const needsNoSpace = endsLine || after > to || /[\]);,]/.test(text[to]!);
    return { from: needsNoSpace ? before : from, to };
  }
  if (!endsLine) return { from, to: after };

  const end = Math.min(text.length, after + 1);
  const isBlankAbove = before > 0 && startOfLine(text, before - 1) === before - 1;
  const isFirst = before === 0 || text[before - 2] === '{';
  const isLast = end === text.length || text[spacesAfter(text, end)] === '}';
  if (text[end] === '\n' && (isBlankAbove || isFirst)) return { from: before, to: end + 1 };
  return { from: isBlankAbove && isLast ? before - 1 : before, to: end };
}
