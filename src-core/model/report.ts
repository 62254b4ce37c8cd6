import type { Name } from '../syntax/ast';
import { type Fix, type Problem, type ProblemCode, replacement } from '../syntax/problem';
import type { Span } from '../syntax/span';
import { suggest } from '../syntax/suggest';

/** Gives nothing, so that a check can `return report(…)` in place of its result. */
export type Report = (code: ProblemCode, message: string, span: Span, fix?: Fix) => undefined;

export const SILENT: Report = () => undefined;

/** Keeps one problem for a place, however often a quantifier comes by. */
export function reportInto(problems: Problem[]): Report {
  const reported = new Set<number>();
  return (code, message, { from, to }, fix) => {
    if (!reported.has(from)) problems.push({ code, message, from, to, fix });
    reported.add(from);
    return undefined;
  };
}

export function unknownName(
  report: Report,
  name: Name,
  message: string,
  candidates: Iterable<string>,
): undefined {
  const meant = suggest(name.text, candidates);
  if (meant === undefined) return report('unknown-name', message, name);
  return didYouMean(report, name, message, meant);
}

export function didYouMean(report: Report, name: Name, message: string, meant: string): undefined {
  return report(
    'unknown-name',
    `${message} Did you mean '${meant}'?`,
    name,
    replacement(name, meant),
  );
}
