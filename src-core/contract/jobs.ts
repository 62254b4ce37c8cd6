import { z } from 'zod';
import { call } from './call';
import type { Conflict, Repairs } from './conflict';
import { type Budgets, type Explored, PINS } from './exploration';
import { type FrontPoint, type FrontStatus, GOAL } from './front';
import { EXPORT_FORMATS } from './exports';
import type { RunnableDesign } from './simulation';
import type { SolutionLevel } from './solution';
import type { Verification } from './verify';

/** Calls that run in the job worker, on the text last synced. Each can be cancelled. */
export const JOBS = {
  /** Compiles ahead of the first check, while the renderer does the same. */
  prepare: call({}).returns(),
  check: call({ root: z.string(), pins: PINS }).returns<CheckResult>(),
  /** Inconsistent if no solution differs from those `seen`, which are given by their ids. */
  nextSolution: call({
    root: z.string(),
    pins: PINS,
    seen: z.array(z.string()),
  }).returns<CheckResult>(),
  /** `null` for an instance that is absent, and for all if the solution is no longer kept. */
  solutionLevels: call({ id: z.string(), paths: z.array(z.string()) }).returns<
    (SolutionLevel | null)[] | null
  >(),
  budgets: call({ id: z.string() }).returns<Budgets>(),
  /** Of a root that is inconsistent with the pins. `isSupposed` marks the last as a "why not?". */
  explain: call({
    root: z.string(),
    pins: PINS,
    isSupposed: z.boolean(),
    timeoutSeconds: z.number().positive(),
    isThorough: z.boolean(),
  }).returns<Repairs>(),
  explore: call({ root: z.string(), pins: PINS, paths: z.array(z.string()) }).returns<Explored>(),
  verify: call({ root: z.string(), pins: PINS }).returns<Verification>(),
  /** The points come as progress. */
  front: call({ root: z.string(), pins: PINS, goals: z.array(GOAL).min(1) }).returns<FrontStatus>(),
  /** The solution at a point of the latest front. */
  frontPoint: call({ id: z.int() }).returns<CheckResult>(),
  /** Of the named choice or else of one with the root's `configuration`, or like the `solution`. */
  runnableDesign: call({
    root: z.string(),
    pins: PINS,
    choice: z.string().optional(),
    configuration: z.string().optional(),
    solution: z.string().optional(),
  }).returns<RunnableDesign>(),
  exportSmt: call({
    root: z.string(),
    pins: PINS,
    encoding: z.enum(['exact', 'published']),
    mostMegabytes: z.number().optional(),
  }).returns<string>(),
  exportModel: call({
    format: z.enum(EXPORT_FORMATS),
    /** Without one, the model's own roots. */
    root: z.string().optional(),
    pins: PINS,
    /** The id of the solution on show. */
    solution: z.string().optional(),
    withSolution: z.boolean().optional(),
    /** As in a layout file. */
    layout: z.string(),
    timeoutSeconds: z.number(),
  }).returns<string>(),
};

export type JobName = keyof typeof JOBS;

/** Every other job is lent a solver. */
export const SOLVERLESS_JOBS: readonly JobName[] = ['prepare', 'exportSmt'];

export interface Progress {
  /** For people, such as "Solving". */
  readonly stage: string;
  /** Of a front: those found since the last report. */
  readonly points?: readonly FrontPoint[];
  /** Of an exploration: the configurations, ahead of the ranges. */
  readonly explored?: Explored;
  /** Of an explanation: the conflict, ahead of its repairs. */
  readonly conflict?: Conflict;
}

export interface CheckResult {
  /** Of the text that this answers. */
  readonly revision: number;
  readonly root: string;
  readonly verdict: CheckVerdict;
  readonly solver?: string;
}

export type CheckVerdict =
  | {
      readonly kind: 'consistent';
      /** Names the solution in further calls. */
      readonly id: string;
      readonly openNeeds: string;
      /** False if some values may still be arbitrary. */
      readonly isSettled: boolean;
      readonly top: SolutionLevel;
    }
  | { readonly kind: 'inconsistent' }
  | { readonly kind: 'unknown'; readonly reason: string; readonly detail: string };
