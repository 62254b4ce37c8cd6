import { z } from 'zod';
import { CALLS, type CallName, type Events } from '@core/contract/calls';
import { request, type Reply } from '@core/contract/messages';
import { APP_FILES } from './app-files';
import { Disk } from './disk';
import { FileWatcher } from './file-watcher';
import { createHandlers, type CallContext, type Handlers } from './handlers';
import type { Host } from './host';
import { JobRunner } from './job-runner';
import { OpenDocument } from './open-document';
import type { Shell } from './shell';

/** The host's end of the contract, for one window. */
export class Session {
  readonly document: OpenDocument;
  private readonly watcher = new FileWatcher((file) => this.emit('fileChanged', { file }));
  private readonly jobs: JobRunner;
  private readonly handlers: Handlers;
  private readonly running = new Map<number, AbortController>();

  constructor(
    host: Host,
    private readonly shell: Shell,
  ) {
    this.document = new OpenDocument(host.drafts, (message) => this.emit('trouble', { message }));
    this.jobs = new JobRunner(APP_FILES.jobWorker);
    this.jobs.warmUp();
    const disk = new Disk(shell.desktop ? undefined : shell.folder);
    const { document, watcher, jobs } = this;
    this.handlers = createHandlers({ host, shell, disk, document, watcher, jobs });
  }

  /** Never rejects: a call that fails gets an error reply, and anything else is dropped. */
  async receive(json: string): Promise<void> {
    const message = parseRequest(json);
    if (!message) return;
    if ('cancel' in message) return this.running.get(message.cancel)?.abort();

    const { id } = message;
    const controller = new AbortController();
    this.running.set(id, controller);
    try {
      const result = await this.answer(message.call, message.params, {
        signal: controller.signal,
        report: (progress) => this.send({ id, kind: 'progress', progress }),
      });
      this.send({ id, kind: 'result', result });
    } catch (error) {
      const text = error instanceof z.ZodError ? z.prettifyError(error) : (error as Error).message;
      this.send({ id, kind: 'error', message: text });
    } finally {
      this.running.delete(id);
    }
  }

  emit<Name extends keyof Events>(name: Name, payload: Events[Name]): void {
    this.send({ kind: 'event', name, payload });
  }

  close(): void {
    this.document.release();
    this.watcher.watch([]);
    for (const controller of this.running.values()) controller.abort();
    this.jobs.close();
  }

  private answer(name: string, params: unknown, context: CallContext): unknown {
    if (!Object.hasOwn(CALLS, name)) throw new Error(`There is no call named ${name}.`);
    const checked = CALLS[name as CallName].params.parse(params);
    return this.handlers[name as CallName](checked as never, context);
  }

  private send(reply: Reply): void {
    this.shell.send(JSON.stringify(reply));
  }
}

function parseRequest(json: string): z.infer<typeof request> | undefined {
  try {
    return request.parse(JSON.parse(json));
  } catch {
    return undefined;
  }
}
