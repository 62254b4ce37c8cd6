import { parentPort } from 'node:worker_threads';
import { isOnDisk } from '@core/contract/file-id';
import { compile, type Compilation } from '@core/model/compile';
import { identify } from '../../files/identify';
import { solverOverPort } from '../../smt/solver-port';
import type { JobContext } from './job';
import { JOB_LIST } from './job-list';
import type { FromWorker, StartJob, ToWorker } from './protocol';

const running = new Map<number, AbortController>();
let texts = new Map<string, string>();
let latest: Compilation | undefined;

parentPort!.on('message', (message: ToWorker) => {
  if (message.kind === 'start') return void run(message);
  const name = message.reason === 'timeout' ? 'TimeoutError' : 'AbortError';
  running.get(message.id)?.abort(new DOMException('It was stopped.', name));
});

async function run(job: StartJob): Promise<void> {
  const { id, name, params, revision, entry, files } = job;
  const own = new Map(files.map(([file, text]) => [file, text ?? texts.get(file)!]));
  texts = own;
  const controller = new AbortController();
  running.set(id, controller);
  const solver = job.solver && solverOverPort(job.solver.port, job.solver.label);

  const context: JobContext = {
    revision,
    signal: controller.signal,
    solver: solver!,
    report: (progress) => post({ id, kind: 'progress', progress }),
    model: () => context.compilation().model,
    compilation() {
      const read = (file: string): string | { reason: string } =>
        own.get(file) ?? { reason: `${file} is not open.` };
      latest = compile(
        { entry, read, identify: (file) => (isOnDisk(file) ? identify(file) : file) },
        latest,
      );
      if (!latest.isValid) throw new Error('The model has errors.');
      return latest;
    },
  };
  try {
    // A job that was withdrawn while the last one kept the thread busy need not start.
    await new Promise(setImmediate);
    controller.signal.throwIfAborted();
    post({ id, kind: 'result', result: await JOB_LIST[name](params as never, context) });
  } catch (error) {
    post({ id, kind: 'error', message: (error as Error).message });
  } finally {
    running.delete(id);
    solver?.close();
  }
}

function post(message: FromWorker): void {
  parentPort!.postMessage(message);
}
