import type { Layout } from '@core/layout/layout';
import type { Compilation } from '@core/model/compile';
import type { Diagnostic } from '@core/model/diagnostic';
import type { Subject } from './subject';

export interface ExportRequest {
  /** Has no errors. */
  readonly compilation: Compilation;
  /** One for each root, and never empty. */
  readonly subjects: readonly Subject[];
  readonly layout: Layout;
  /** The constants that were given other values than their text's. */
  readonly overridden?: readonly string[];
  /** Of SMT-LIB. */
  readonly encoding?: 'exact' | 'published';
  /** Of SMT-LIB, where it is less than a file may take. */
  readonly mostMegabytes?: number;
  /** Of QRML: pin a solution. */
  readonly withSolution?: boolean;
  /** Of a diagram: the instance, and the configuration if not the elected one. */
  readonly at?: string;
  readonly configuration?: string;
}

/** Why there is no export; a `Diagnostic` where the cause has a place in the model. */
export class ExportRefusal extends Error {
  readonly diagnostic?: Diagnostic;

  constructor(
    reason: string | Diagnostic,
    readonly verdict: 'invalid' | 'inconsistent' | 'unknown' = 'invalid',
  ) {
    super(typeof reason === 'string' ? reason : reason.message);
    if (typeof reason !== 'string') this.diagnostic = reason;
  }
}

export function onlySubject({ subjects }: ExportRequest): Subject {
  if (subjects.length === 1) return subjects[0]!;
  const names = subjects.slice(0, 10).map(({ root }) => root);
  throw new ExportRefusal(
    `This export has one root. Choose it with --root, from ${names.join(', ')}.`,
  );
}
