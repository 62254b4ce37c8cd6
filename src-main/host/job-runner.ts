import { MessageChannel, Worker } from 'node:worker_threads';
import { SOLVERLESS_JOBS, type JobName } from '@core/contract/jobs';
import type { Settings } from '@core/contract/settings';
import { serveSolver } from '../smt/solver-port';
import type { CallContext } from './handlers';
import type { FromWorker, StartJob, StopReason, ToWorker } from './jobs/protocol';
import type { Snapshot } from './open-document';
import { solverChoiceOf } from './solver-choice';
import { SolverPool } from './solver-pool';

/** How long a stopped job may take to wind up before its thread is ended. */
const GRACE_MS = 500;
/** Compiling cannot be interrupted, and a new thread would have to do it all again. */
const GRACE_MS_PER_MEGABYTE = 1500;
const STACK_MEGABYTES = 64;
const OUT_OF_MEMORY = 'The analysis ran out of memory. The model and your edits are unharmed.';

export interface JobRequest {
  readonly name: JobName;
  readonly params: unknown;
  readonly snapshot: Snapshot;
}

interface Job extends JobRequest {
  readonly settings: Settings;
  readonly context: CallContext;
  resolve(result: unknown): void;
  reject(error: Error): void;
  releaseSolver?(): void;
  timer?: NodeJS.Timeout;
  stoppedBy?: StopReason;
}

/** Runs one window's jobs in a worker thread. The solvers stay here, so that they die with it. */
export class JobRunner {
  private worker?: Worker;
  private sentTexts: ReadonlyMap<string, string> = new Map();
  private readonly jobs = new Map<number, Job>();
  private readonly solvers = new SolverPool();
  private lastId = 0;

  constructor(private readonly workerFile: string) {}

  run(request: JobRequest, settings: Settings, context: CallContext): Promise<unknown> {
    return new Promise((resolve, reject) => {
      const id = ++this.lastId;
      const timer = setTimeout(() => this.stop(id, 'timeout'), settings.timeoutSeconds * 1000);
      this.jobs.set(id, { ...request, settings, context, resolve, reject, timer });
      context.signal.addEventListener('abort', () => this.stop(id, 'cancelled'));
      this.start(id);
    });
  }

  /** Starts the thread ahead of its first job. */
  warmUp(): Worker {
    if (this.worker) return this.worker;
    const worker = new Worker(this.workerFile, {
      execArgv: [],
      resourceLimits: { stackSizeMb: STACK_MEGABYTES },
    });
    worker.on('message', (message: FromWorker) => worker === this.worker && this.hear(message));
    worker.on('error', (error: NodeJS.ErrnoException) => {
      if (worker !== this.worker) return;
      const isFull = error.code === 'ERR_WORKER_OUT_OF_MEMORY';
      this.abandon(isFull ? OUT_OF_MEMORY : `The analysis failed: ${error.message}`);
    });
    this.sentTexts = new Map();
    return (this.worker = worker);
  }

  close(): void {
    this.solvers.close();
    this.abandon('The window was closed.');
  }

  private start(id: number): void {
    const job = this.jobs.get(id)!;
    const { name, params, snapshot } = job;
    const { revision, entry, texts } = snapshot;
    try {
      const solver = SOLVERLESS_JOBS.includes(name) ? undefined : this.lendSolver(job);
      const worker = this.warmUp();
      const files = [...texts].map(([file, text]) =>
        this.sentTexts.get(file) === text ? ([file] as const) : ([file, text] as const),
      );
      this.sentTexts = texts;
      const start: StartJob = { kind: 'start', id, name, params, revision, entry, files, solver };
      worker.postMessage(start, solver && [solver.port]);
    } catch (error) {
      this.end(id)?.reject(error as Error);
    }
  }

  private lendSolver(job: Job): StartJob['solver'] {
    const { solver, giveBack } = this.solvers.borrow(solverChoiceOf(job.settings));
    const { port1, port2 } = new MessageChannel();
    serveSolver(solver, port1);
    job.releaseSolver = () => {
      job.releaseSolver = undefined;
      port1.close();
      // It may be stuck where no query's end can stop it, as in starting up.
      if (job.stoppedBy) solver.close();
      else giveBack();
    };
    return { port: port2, label: solver.label };
  }

  private hear(message: FromWorker): void {
    const { id } = message;
    if (message.kind === 'progress') this.jobs.get(id)?.context.report(message.progress);
    else if (message.kind === 'result') this.end(id)?.resolve(message.result);
    else this.fail(id, message.message);
  }

  private stop(id: number, reason: StopReason): void {
    const job = this.jobs.get(id);
    if (!job || job.stoppedBy) return;
    job.stoppedBy = reason;
    this.worker?.postMessage({ kind: 'stop', id, reason } satisfies ToWorker);
    const size = [...job.snapshot.texts.values()].reduce((sum, text) => sum + text.length, 0);
    clearTimeout(job.timer);
    job.timer = setTimeout(
      () => this.restart(),
      GRACE_MS + (size / 2 ** 20) * GRACE_MS_PER_MEGABYTE,
    );
  }

  /** Ends a thread that does not listen, and starts the jobs that are still wanted on a new one. */
  private restart(): void {
    this.endWorker();
    for (const [id, job] of this.jobs) {
      job.releaseSolver?.();
      if (job.stoppedBy) this.fail(id, 'It was cancelled.');
      else this.start(id);
    }
  }

  private abandon(message: string): void {
    this.endWorker();
    for (const id of this.jobs.keys()) this.fail(id, message);
  }

  private endWorker(): void {
    void this.worker?.terminate();
    this.worker = undefined;
  }

  private fail(id: number, message: string): void {
    const job = this.end(id);
    const isLate = job?.stoppedBy === 'timeout';
    job?.reject(new Error(isLate ? `No answer within ${job.settings.timeoutSeconds} s.` : message));
  }

  private end(id: number): Job | undefined {
    const job = this.jobs.get(id);
    this.jobs.delete(id);
    clearTimeout(job?.timer);
    job?.releaseSolver?.();
    return job;
  }
}
