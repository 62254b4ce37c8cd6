import type { TextEdit } from '../model/diagnostic';
import type { ExpressionSyntax } from '../syntax/ast';
import type { Span } from '../syntax/span';
import { replace, type Source, textOf } from './block';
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
  const [only] = kept.length === 1 && kept[0]!.kind === 'link' ? kept : [];
  const around = only && [
    { from: list.from, to: only.from },
    { from: only.to, to: list.to },
  ];
  if (around?.every((span) => !/\/[/*]/.test(textOf(source, span)))) {
    return around.map((span) => replace(source, span, ''));
  }

  const lastKept = list.operands.indexOf(kept.at(-1)!);
  const spans = list.operands.flatMap((operand, at): Span[] => {
    const next = nextToken(text, offset + operand.to) - offset;
    const separator = SEPARATOR.exec(
      textOf(source, { from: next, to: Math.min(list.to, next + 3) }),
    );
    const isKept = kept.includes(operand);
    const isLast = at === list.operands.length - 1;
    const dropsSeparator = separator && (!isKept || (at === lastKept && !isLast));
    return [
      ...(isKept ? [] : [operand]),
      ...(dropsSeparator ? [{ from: next, to: next + separator[0].length }] : []),
    ];
  });
  return erase(source, spans);
}
