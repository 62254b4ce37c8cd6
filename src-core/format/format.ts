import type { Edit } from '../contract/document';
import type { ParsedFile } from '../syntax/parse';
import { type Piece, piecesOf } from './pieces';
import { spaceBetween } from './spacing';

export const INDENT_WIDTH = 2;
const LINE_WIDTH = 100;
const LISTS_WITHOUT_BRACKETS = new Set(['Ordering', 'Locations', 'Edge', 'Interaction']);

/**
 * The ascending edits that lay out a file with no syntax problem. They change only white space.
 * A line's end can stand for a `;`, so inside a statement no line is broken and none are joined.
 */
export function formatEdits({ text, tree }: ParsedFile): Edit[] {
  return new Printer(text, piecesOf(tree)).print();
}

/** An open bracket, or the file. */
interface Frame {
  /** Of its items, in columns. */
  readonly indent: number;
  /** Of the line on which the current statement or list item started. */
  itemIndent: number;
  /** Each of its statements gets a line. */
  readonly isSpread: boolean;
}

class Printer {
  private readonly edits: Edit[] = [];
  private readonly frames: Frame[] = [{ indent: 0, itemIndent: 0, isSpread: true }];
  private column = 0;
  private lineIndent = 0;
  private lastToken?: Piece;
  private lineHasOnlyComments = false;

  constructor(
    private readonly text: string,
    private readonly pieces: readonly Piece[],
  ) {}

  print(): Edit[] {
    const { pieces, text } = this;
    pieces.forEach((piece, index) => {
      const previous = pieces[index - 1];
      this.replace(previous?.to ?? 0, piece.from, previous ? this.gapBefore(index) : '');
      if (piece.isComment) this.printComment(piece);
      else this.printToken(piece, index);
    });
    const last = pieces.at(-1);
    this.replace(last?.to ?? 0, text.length, last ? '\n' : '');
    return this.edits;
  }

  private gapBefore(index: number): string {
    const [previous, piece] = [this.pieces[index - 1]!, this.pieces[index]!];
    const breaks = this.breaksBetween(previous, piece);
    if (breaks > 0) {
      this.column = this.lineIndent = this.indentOf(index);
      return '\n'.repeat(breaks) + ' '.repeat(this.column);
    }
    // A comment that ends a line keeps its column, so that a column of them stays one.
    const kept = piece.type === 'LineComment' && piece.from - previous.to > 1;
    const width = kept
      ? Math.max(1, this.columnOf(piece) - this.column)
      : spaceBetween(previous, piece).length;
    this.column += width;
    return ' '.repeat(width);
  }

  private breaksBetween(previous: Piece, piece: Piece): number {
    const gap = this.text.slice(previous.to, piece.from);
    const written = gap.includes('\n') ? (/\n[^]*\n/.test(gap) ? 2 : 1) : 0;
    const { isSpread } = this.frames.at(-1)!;
    if (piece.parent === 'Body' && piece.type === '{' && !previous.isComment) return 0;
    if (piece.parent === 'Body' && piece.type === '}') return isSpread ? 1 : 0;
    const most = isOpener(previous) || isCloser(piece) ? 1 : 2;
    // A comment that opens a line belongs to the statement after it.
    // An enumeration's `}` may end a statement where a line's end would continue it.
    const isAfterList = this.lastToken?.type === '}' && this.lastToken.parent !== 'Body';
    const needsLine = piece.startsStatement && isSpread && !this.lineHasOnlyComments;
    return Math.max(needsLine && !isAfterList ? 1 : 0, Math.min(most, written));
  }

  private indentOf(index: number): number {
    const frame = this.frames.at(-1)!;
    if (isCloser(this.pieces[index]!)) return frame.indent - INDENT_WIDTH;
    let next = index;
    while (this.pieces[next]?.isComment) next++;
    const token = this.pieces[next];
    if (!token || isCloser(token) || this.startsItem(token)) return frame.indent;
    return frame.itemIndent + (token.type === '{' ? 0 : INDENT_WIDTH);
  }

  private startsItem(token: Piece): boolean {
    const { lastToken: last } = this;
    if (token.startsStatement || !last || isOpener(last)) return true;
    if (token.type === ';') return token.parent === 'Body' || token.parent === 'Source';
    return last.type === ',' && !LISTS_WITHOUT_BRACKETS.has(last.parent);
  }

  private printToken(token: Piece, index: number): void {
    const frame = this.frames.at(-1)!;
    if (isCloser(token)) this.frames.pop();
    else if (this.startsItem(token)) frame.itemIndent = this.lineIndent;
    if (isOpener(token)) {
      const { closer } = token;
      const base = closer === undefined ? this.lineIndent : frame.itemIndent;
      const indent = base + INDENT_WIDTH;
      const isSpread = closer !== undefined && !this.fitsOnLine(index, closer);
      this.frames.push({ indent, itemIndent: indent, isSpread });
    }
    this.lastToken = token;
    this.lineHasOnlyComments = false;
    this.column += token.to - token.from;
  }

  /** A body stays on one line if it was written so and is short enough. */
  private fitsOnLine(opener: number, closer: number): boolean {
    const { pieces, text } = this;
    if (closer === opener + 1) return true;
    let column = this.column + 1;
    for (let index = opener + 1; index <= closer && column <= LINE_WIDTH; index++) {
      const [previous, piece] = [pieces[index - 1]!, pieces[index]!];
      if (text.slice(previous.to, piece.to).includes('\n')) return false;
      column += spaceBetween(previous, piece).length + piece.to - piece.from;
    }
    return column <= LINE_WIDTH;
  }

  private printComment({ from, to, type }: Piece): void {
    const written = this.text.slice(from, to);
    this.lineHasOnlyComments ||= this.column === this.lineIndent;
    let printed = written.trimEnd();
    // The stars down the side of a block comment follow its first line.
    if (type === 'BlockComment' && !/\n(?![ \t]*\*)/.test(written)) {
      printed = written.replace(/\n[ \t]*/g, `\n${' '.repeat(this.lineIndent + 1)}`);
    }
    this.replace(from, to, printed);
    const lastLine = printed.lastIndexOf('\n') + 1;
    this.column = (lastLine > 0 ? 0 : this.column) + printed.length - lastLine;
  }

  private columnOf({ from }: Piece): number {
    const column = from - this.text.lastIndexOf('\n', from) - 1;
    return column > LINE_WIDTH ? 0 : column;
  }

  private replace(from: number, to: number, insert: string): void {
    if (this.text.slice(from, to) !== insert) this.edits.push({ from, to, insert });
  }
}

function isOpener({ type }: Piece): boolean {
  return type === '{' || type === '[' || type === '(';
}

function isCloser({ type }: Piece): boolean {
  return type === '}' || type === ']' || type === ')';
}
