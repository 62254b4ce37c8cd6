import { expect, onTestFinished, test } from 'vitest';
import { settings } from '@core/contract/settings';
import { JobRunner } from '../../../src-main/host/job-runner';
import { makePlace } from '../../place';

const WORKER = `
const { parentPort } = require('node:worker_threads');
parentPort.on('message', ({ id, params, files }) => {
  if (params === 'spin') for (;;);
  if (params === 'crash') throw new Error('out of memory');
  parentPort.postMessage({ id, kind: 'result', result: files });
});`;

function start() {
  const place = makePlace({ 'worker.cjs': WORKER });
  const runner = new JobRunner(place.path('worker.cjs'));
  onTestFinished(() => (runner.close(), place.remove()));
  const snapshot = { revision: 1, entry: 'a', texts: new Map([['a', 'text']]) };
  return (params, { signal = new AbortController().signal, timeoutSeconds = 60 } = {}) =>
    runner.run({ name: 'exportSmt', params, snapshot }, settings.parse({ timeoutSeconds }), {
      signal,
    });
}

test('a text goes to the thread once', async () => {
  const run = start();
  expect([await run(), await run()]).toEqual([[['a', 'text']], [['a']]]);
});

test('a job that ignores Cancel is ended, and the one behind it still runs', async () => {
  const run = start();
  const controller = new AbortController();
  const [stuck, next] = [run('spin', controller), run()];
  controller.abort();
  await expect(stuck).rejects.toThrow('cancelled');
  expect(await next).toEqual([['a', 'text']]);
});

test('a job that ignores the timeout, or crashes, fails alone', async () => {
  const run = start();
  await expect(run('spin', { timeoutSeconds: 0.1 })).rejects.toThrow('No answer within 0.1 s');
  await expect(run('crash')).rejects.toThrow('out of memory');
  expect(await run()).toEqual([['a', 'text']]);
});
