import type { TextEdit } from '../model/diagnostic';
import type { ExpressionSyntax } from '../syntax/ast';
import type { Span } from '../syntax/span';
import { operandsOfSyntax } from '../syntax/walk';
import { holds, type Source } from './block';
import { erase } from './erase';
import { nextToken } from './spacing';

/**
 * Takes the terms that read only `gone` paths out of sums, and out of `sum`, `min` and `max`.
 * Gives nothing unless that removes every one of those paths.
 */
export function pruneTerms(
  source: Source,
  expression: ExpressionSyntax,
  gone: readonly Span[],
  alive: readonly Span[],
): TextEdit[] | undefined {
  const isDead = (term: Span): boolean =>
    gone.some((path) => holds(term, path)) && !alive.some((path) => holds(term, path));
  const signAfter = ({ to }: Span): Span => {
    const from = nextToken(source.text, source.offset + to) - source.offset;
    return { from, to: from + 1 };
  };

  const spans: Span[] = [];
  const visit = (part: ExpressionSyntax): void => {
    const terms = operandsOfSyntax(part);
    const firstKept = terms.findIndex((term) => !isDead(term));
    const canLose = isTotal(part, firstKept);
    terms.forEach((term, at) => {
      if (!canLose || !isDead(term)) visit(term);
      else if (at < firstKept) spans.push(term, signAfter(term));
      else spans.push(signAfter(terms[at - 1]!), term);
    });
  };
  visit(expression);
  const isComplete = gone.every((path) => spans.some((span) => holds(span, path)));
  return isComplete ? erase(source, spans) : undefined;
}

function isTotal(part: ExpressionSyntax, firstKept: number): boolean {
  if (firstKept < 0) return false;
  if (part.kind === 'call') return ['sum', 'min', 'max'].includes(part.name.text);
  if (part.kind !== 'arithmetic' || !['+', '-'].includes(part.operators[0]!)) return false;
  return part.operators[firstKept - 1] !== '-';
}
