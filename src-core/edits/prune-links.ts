import type { TextEdit } from '../model/diagnostic';
import type { ExpressionSyntax } from '../syntax/ast';
import type { Span } from '../syntax/span';
import { type Source, textOf } from './block';
import { erase } from './erase';
import { linksIn } from './paths';
import { nextToken } from './spacing';

const SEPARATOR = /^(?:,|\|\||&&?|or|and)/;

/**
 * Takes the parts that are `isDead` out of a predicate, with the guards and quantifiers that only
 * served them. Gives `all` when nothing would remain.
 */
export function pruneLinks(
  source: Source,
  predicate: ExpressionSyntax,
  isDead: (part: ExpressionSyntax) => boolean,
): TextEdit[] | 'all' {
  const prune = (part: ExpressionSyntax, isOption: boolean): TextEdit[] | 'all' => {
    if (linksIn(part).length === 0) return [];
    if (part.kind === 'link') return isDead(part) ? 'all' : [];
    if (part.kind === 'parenthesized') return prune(part.operand, isOption);
    if (part.kind === 'implies') return prune(part.consequence, isOption);
    if ('binder' in part) {
      return isDead(part.array) ? 'all' : prune(part.body, isOption || part.kind === 'exists');
    }
    if (part.kind !== 'all' && part.kind !== 'any') return [];

    const { operands } = part;
    const pruned = operands.map((operand) => prune(operand, isOption || part.kind === 'any'));
    const kept = operands.filter((_, at) => pruned[at] !== 'all');
    // Without its links, an option would let the solver choose to link nothing.
    const isEmptyOption = isOption && kept.every((operand) => linksIn(operand).length === 0);
    if (kept.length === 0 || isEmptyOption) return 'all';
    const inner = pruned.flatMap((edits) => (edits === 'all' ? [] : edits));
    return kept.length === operands.length
      ? inner
      : [...inner, ...dropOperands(source, part, kept)];
  };
  return prune(predicate, false);
}

function dropOperands(
  source: Source,
  list: Span & { readonly operands: readonly ExpressionSyntax[] },
  kept: readonly ExpressionSyntax[],
): TextEdit[] {
  const { text, offset } = source;
  const { operands } = list;
  const tokenAfter = (at: number): number => nextToken(text, offset + at) - offset;
  // A list of one link is that link.
  const unwraps = kept.length === 1 && kept[0]!.kind === 'link' && list.from < operands[0]!.from;
  const lastKept = operands.indexOf(kept.at(-1)!);

  const spans = operands.flatMap((operand, at): Span[] => {
    const from = tokenAfter(operand.to);
    const separator = SEPARATOR.exec(textOf(source, { from, to: Math.min(list.to, from + 3) }));
    const isKept = kept.includes(operand);
    const isLeftOver = at === lastKept && (unwraps || at < operands.length - 1);
    return [
      ...(isKept ? [] : [operand]),
      ...(separator && (!isKept || isLeftOver) ? [{ from, to: from + separator[0].length }] : []),
    ];
  });
  if (unwraps) {
    const word = { from: list.from, to: list.from + 'any'.length };
    const bracket = tokenAfter(word.to);
    spans.unshift(word, { from: bracket, to: bracket + 1 });
    spans.push({ from: list.to - 1, to: list.to });
  }
  return erase(source, spans);
}
