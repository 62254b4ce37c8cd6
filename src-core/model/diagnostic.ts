import type { Problem, ProblemCode } from '../syntax/problem';
import type { Location, Origin } from './model';

export interface Diagnostic extends Location {
  readonly code: ProblemCode;
  readonly severity: 'error' | 'warning';
  readonly message: string;
  readonly fix?: { readonly title: string; readonly changes: readonly TextEdit[] };
}

export interface TextEdit extends Location {
  readonly insert: string;
}

/** Places a problem whose spans count from `origin`, or from the origins that its fix names. */
export function diagnosticOf(
  { code, message, from, to, fix }: Problem,
  origin: Origin,
  origins?: ReadonlyMap<string, Origin>,
  severity: Diagnostic['severity'] = 'error',
): Diagnostic {
  const changes = fix?.changes.map((change) => {
    const { file, offset } = change.owner === undefined ? origin : origins!.get(change.owner)!;
    return { file, from: offset + change.from, to: offset + change.to, insert: change.insert };
  });
  const { file, offset } = origin;
  const place = { file, from: offset + from, to: offset + to };
  return { code, severity, message, ...place, fix: fix && { title: fix.title, changes: changes! } };
}

export function isError(diagnostic: Diagnostic): boolean {
  return diagnostic.severity === 'error';
}
