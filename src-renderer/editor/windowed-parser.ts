import { ParseContext } from '@codemirror/language';
import type { Text } from '@codemirror/state';
import { type Input, Parser, type PartialParse, Tree, type TreeFragment } from '@lezer/common';

/** Characters that are parsed on each side of the view. */
const MARGIN = 60_000;
/** Only a top-level declaration has one of these keywords, one name and a brace. */
const DECLARATION_LINE = /^\s*(component|channel|budget|(closed\s+)?system)\s+[^\s;]+\s*\{/;

/**
 * Parses only the declarations around the view. CodeMirror would start at the top, which in a file
 * of megabytes takes seconds out of the keystrokes that follow a jump.
 */
export class WindowedParser extends Parser {
  constructor(private readonly parser: Parser) {
    super();
  }

  createParse(input: Input, fragments: readonly TreeFragment[]): PartialParse {
    const context = ParseContext.get()!;
    const { state, viewport } = context;
    const from = declarationStart(state.doc, viewport.from - MARGIN);
    const to = nextDeclarationStart(state.doc, viewport.to + MARGIN);
    // The window moves on well before the view reaches its edge.
    if (from > 0) context.skipUntilInView(0, from + MARGIN / 2);
    if (to < input.length) context.skipUntilInView(to - MARGIN / 2, input.length);
    const inner = this.parser.startParse(input, fragments, [{ from, to }]);

    return {
      advance() {
        const tree = inner.advance();
        if (!tree) return null;
        const positions = tree.positions.map((position) => from + position);
        const length = inner.stoppedAt === null ? input.length : from + tree.length;
        return new Tree(tree.type, tree.children, positions, length);
      },
      stopAt: (position) => void (position < to && inner.stopAt(Math.max(from, position))),
      get stoppedAt() {
        return inner.stoppedAt;
      },
      get parsedPos() {
        return inner.parsedPos;
      },
    };
  }
}

/** The start of the last line up to `position` that opens a top-level declaration, or 0. */
export function declarationStart(doc: Text, position: number): number {
  let start = doc.lineAt(Math.max(0, Math.min(position, doc.length))).to;
  for (const piece of doc.iterRange(start, 0)) {
    start -= piece.length;
    if (DECLARATION_LINE.test(piece)) break;
  }
  return start;
}

function nextDeclarationStart(doc: Text, position: number): number {
  let start = doc.lineAt(Math.min(position, doc.length)).to;
  for (const piece of doc.iterRange(start, doc.length)) {
    if (DECLARATION_LINE.test(piece)) break;
    start += piece.length;
  }
  return start;
}
