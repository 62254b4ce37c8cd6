import { z } from 'zod';
import { call } from './call';
import type { FrontPoint } from './front';
import type { SolutionLevel } from './solution';

/** Calls that run in the job worker, on the text last synced. Each can be cancelled. */
export const JOBS = {
  /** Compiles ahead of the first check, while the renderer does the same. */
  prepare: call({}).returns(),
  check: call({ root: z.string() }).returns<CheckResult>(),
  /** `null` if that check is no longer the latest, or the instance is absent. */
  solutionLevel: call({
    revision: z.int(),
    root: z.string(),
    path: z.string(),
  }).returns<SolutionLevel | null>(),
  exportSmt: call({ root: z.string(), encoding: z.enum(['exact', 'published']) }).returns<string>(),
};

export type JobName = keyof typeof JOBS;

/** Every other job is lent a solver. */
export const SOLVERLESS_JOBS: readonly JobName[] = ['prepare', 'solutionLevel', 'exportSmt'];

export interface Progress {
  /** For people, such as "Solving". */
  readonly stage: string;
  /** Of a front: those found since the last report. */
  readonly points?: readonly FrontPoint[];
}

export interface CheckResult {
  /** Of the text that this answers. */
  readonly revision: number;
  readonly root: string;
  readonly verdict: CheckVerdict;
  readonly solver?: string;
}

export type CheckVerdict =
  | { readonly kind: 'consistent'; readonly openNeeds: string; readonly top: SolutionLevel }
  | { readonly kind: 'inconsistent' }
  | { readonly kind: 'unknown'; readonly reason: string; readonly detail: string };
