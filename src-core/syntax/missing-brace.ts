import type { SyntaxNode } from '@lezer/common';
import { type Problem, replacement } from './problem';
import type { Span } from './span';

const CHARACTERS_BEFORE = 100;
const MOST_GUESSES = 4;

/** Blames the block that the indentation shows to be open, `body` or one inside it. */
export function unclosed(body: SyntaxNode, text: string, before = body.to): Problem {
  const inner = outdentedBlock(body, text);
  const open = inner ?? body;
  const name = open.parent?.getChild('DefinedName');
  const owner = name ? ` of '${text.slice(name.from, name.to)}'` : '';
  const indent = indentAt(text, open.from);
  const outdent = new RegExp(`\\n[^\\S\\n]{0,${indent.length}}\\S`);
  const reach = inner ? inner.from + text.slice(inner.from, inner.to).search(outdent) : before;
  const last = lastPartOf(open, reach);
  const isOneLine = inner && !text.slice(open.from, last).includes('\n');
  const end = isOneLine && text[last - 1] === ';' ? last - 1 : last;
  const brace = isOneLine ? ' }' : `\n${indent}}`;
  const comment = isOneLine ? '' : /^[^\S\n]*\/\/.*/.exec(text.slice(end, reach))?.[0];
  const at = end + (comment?.length ?? 0);
  return {
    code: 'syntax',
    message: `The '{'${owner} is never closed: a '}' is missing.`,
    from: open.from,
    to: open.from + 1,
    fix: replacement({ from: at, to: at }, brace, "Add the missing '}'"),
  };
}

/** Braces that might be missing after the words nearest to where the parser stumbled. */
export function guessBraces(text: string, stumble: number, within: Span): Problem[] {
  const start = Math.max(within.from, stumble - CHARACTERS_BEFORE);
  const words = [...text.slice(start, stumble).matchAll(/[\p{L}\p{M}\p{N}_\]]+/gu)];
  return words
    .slice(-MOST_GUESSES)
    .reverse()
    .flatMap(({ 0: word, index }) => {
      const to = start + index + word.length;
      return ['{', '}'].map((brace) => ({
        code: 'syntax',
        message: `A '${brace}' is missing after '${word}'.`,
        from: to - word.length,
        to,
        fix: replacement({ from: to, to }, ` ${brace}`, `Add the missing '${brace}'`),
      }));
    });
}

/** The innermost block that has taken the '}' of one further out. */
function outdentedBlock(body: SyntaxNode, text: string): SyntaxNode | undefined {
  let found: SyntaxNode | undefined;
  body.cursor().iterate(
    ({ from }) => !found && from < body.to,
    ({ name, node, from, to }) => {
      if (found || name !== 'Body' || from === body.from || text[to - 1] !== '}') return;
      const closing = indentAt(text, to - 1);
      const startsLine = text[to - 2 - closing.length] === '\n';
      if (startsLine && closing.length < indentAt(text, from).length) found = node;
    },
  );
  return found;
}

/** Where the last of a block's parts before `offset` ends, comments aside. */
function lastPartOf(body: SyntaxNode, offset: number): number {
  let part = body.childBefore(offset);
  while (part && (part.type.isSkipped || part.from === part.to)) part = part.prevSibling;
  return Math.min(part?.to ?? offset, offset);
}

function indentAt(text: string, offset: number): string {
  const line = text.slice(text.lastIndexOf('\n', offset) + 1, offset);
  return line.slice(0, line.length - line.trimStart().length);
}
