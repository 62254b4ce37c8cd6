import type { TreeCursor } from '@lezer/common';
import type { Name } from './ast';
import type { Problem } from './problem';
import type { Span } from './span';

const PLAIN_NAME = /^\w*$/;
const NOT_IN_A_NAME = /[^\p{L}\p{M}\p{N}_\u200c\u200d]/u;

/** Walks the Lezer tree of one declaration, giving spans that count from its start. */
export class TreeReader {
  readonly problems: Problem[] = [];
  /** How many expressions or bodies enclose the cursor. */
  nesting = 0;
  private readonly offset: number;

  constructor(
    readonly cursor: TreeCursor,
    private readonly source: string,
  ) {
    this.offset = cursor.from;
  }

  get from(): number {
    return this.cursor.from - this.offset;
  }

  get to(): number {
    return this.cursor.to - this.offset;
  }

  span(): Span {
    return { from: this.from, to: this.to };
  }

  text(): string {
    return this.source.slice(this.cursor.from, this.cursor.to);
  }

  /** Visits each child with the cursor on it, passing over comments and skipped text. */
  eachChild(visit: (type: string) => void): void {
    const { cursor } = this;
    if (!cursor.firstChild()) return;
    do {
      const { type } = cursor;
      if (!type.isError && !type.isSkipped) visit(type.name);
    } while (cursor.nextSibling());
    cursor.parent();
  }

  /** Gives nothing for a name that error recovery made up. */
  name(): Name | undefined {
    const text = this.text();
    if (text === '') return undefined;
    if (PLAIN_NAME.test(text)) return { text, from: this.from, to: this.to };
    const stray = NOT_IN_A_NAME.exec(text);
    if (stray) this.report('syntax', `'${stray[0]}' cannot be part of a name.`);
    // An accent is the same name whether or not the editor saved it as a character of its own.
    return { text: text.normalize(), from: this.from, to: this.to };
  }

  string(): string {
    return this.text()
      .slice(1, -1)
      .replace(/\\(["\\])/g, '$1')
      .normalize();
  }

  report(code: Problem['code'], message: string, span: Span = this.span()): void {
    this.problems.push({ code, message, from: span.from, to: span.to });
  }
}
