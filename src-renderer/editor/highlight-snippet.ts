import { highlightTree } from '@lezer/highlight';
import type { Span } from '@core/syntax/span';
import { editorParser, highlighter } from './language';

export interface Highlight extends Span {
  readonly className: string;
}

/** Colours a piece of QRML that is read as if `before` and `after` stood around it. */
export function highlightSnippet(code: string, before = '', after = ''): Highlight[] {
  const highlights: Highlight[] = [];
  const start = before.length;
  const add = (from: number, to: number, className: string): void => {
    highlights.push({ from: from - start, to: to - start, className });
  };
  const tree = editorParser.parse(before + code + after);
  highlightTree(tree, highlighter, add, start, start + code.length);
  return highlights;
}
