import type { Params, Result } from '@core/contract/calls';
import type { JobName, Progress } from '@core/contract/jobs';
import type { Compilation } from '@core/model/compile';
import type { Model } from '@core/model/model';
import type { Solver } from '../../smt/solver';

export type Job<Name extends JobName> = (
  params: Params<Name>,
  context: JobContext,
) => Result<Name> | Promise<Result<Name>>;

export interface JobContext {
  /** Of the text that the job works on. */
  readonly revision: number;
  /** Aborts on Cancel and at the timeout. A job that then goes on has its thread ended. */
  readonly signal: AbortSignal;
  /** Not for the `SOLVERLESS_JOBS`. */
  readonly solver: Solver;
  /** Throws if the text has errors. */
  model(): Model;
  compilation(): Compilation;
  report(progress: Progress): void;
}
