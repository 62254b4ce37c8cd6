import { parentPort } from 'node:worker_threads';
import type { FromWorker, ToWorker } from './protocol';

parentPort!.on('message', ({ id }: ToWorker) => {
  parentPort!.postMessage({ id, kind: 'error', message: 'No engine.' } satisfies FromWorker);
});
