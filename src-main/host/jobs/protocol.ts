import type { MessagePort } from 'node:worker_threads';
import type { JobName, Progress } from '@core/contract/jobs';

export type StopReason = 'cancelled' | 'timeout';

export interface StartJob {
  readonly kind: 'start';
  readonly id: number;
  readonly name: JobName;
  readonly params: unknown;
  readonly revision: number;
  readonly entry: string;
  /** Every open file; without a text where the worker has it already. */
  readonly files: readonly (readonly [file: string, text?: string])[];
  readonly solver?: { readonly port: MessagePort; readonly label: string };
}

export type ToWorker =
  StartJob | { readonly kind: 'stop'; readonly id: number; readonly reason: StopReason };

export type FromWorker = { readonly id: number } & (
  | { readonly kind: 'result'; readonly result: unknown }
  | { readonly kind: 'error'; readonly message: string }
  | { readonly kind: 'progress'; readonly progress: Progress }
);
