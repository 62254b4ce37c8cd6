import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { afterEach, beforeEach, expect, onTestFinished, test } from 'vitest';
import { openSolver } from '../../../src-main/smt/open-solver';
import { serveSolver, solverOverPort } from '../../../src-main/smt/solver-port';
import { QRML } from '../cli/run-qrml';
import { endless, equalTo, mockCommand, never, query, TROUBLE, valuesOf } from './queries';

const STOP_WITHIN_MS = 1000;

let folder, socket, server;

beforeEach(async () => {
  folder = mkdtempSync(join(tmpdir(), 'qrml-'));
  socket = join(folder, 'alive');
  server = createServer().listen(socket);
  await once(server, 'listening');
});

afterEach(() => {
  server.close();
  rmSync(folder, { recursive: true });
});

function open(choice) {
  const solver = openSolver(choice);
  onTestFinished(() => solver.close());
  return solver;
}

/** Waits until the mock solver is busy, and expects `stop` to end its process. */
async function expectEndedBy(stop) {
  const [connection] = await once(server, 'connection');
  const ended = once(connection.resume(), 'close', { signal: AbortSignal.timeout(STOP_WITHIN_MS) });
  stop();
  await expect(ended).resolves.toBeDefined();
}

test('cancelling kills a busy solver', async () => {
  const controller = new AbortController();
  const answer = open({ command: mockCommand('spin', socket) }).solve(TROUBLE, controller.signal);
  await expectEndedBy(() => controller.abort());
  expect((await answer).reason).toBe('cancelled');
});

test('closing kills a busy solver', async () => {
  const solver = open({ command: mockCommand('spin', socket) });
  const answer = solver.solve(TROUBLE, never);
  await expectEndedBy(() => solver.close());
  expect((await answer).reason).toBe('cancelled');
});

test('cancelling stops the WebAssembly thread', async () => {
  const solver = open({ solver: 'z3-wasm' });
  await solver.solve(equalTo(1), never);
  await solver.solve(endless(), AbortSignal.timeout(500));
  await sleep(STOP_WITHIN_MS);

  const before = process.cpuUsage();
  await sleep(300);
  expect(process.cpuUsage(before).user).toBeLessThan(30_000);
});

test.each(['SIGINT', 'SIGTERM', 'SIGKILL'])(
  'a busy solver behind a wrapper script does not outlive a host that gets %s',
  async (signal) => {
    const wrapper = join(folder, 'z3');
    writeFileSync(wrapper, `#!/bin/sh\n${mockCommand('spin-at-once', socket)}\nexit\n`, {
      mode: 0o755,
    });
    const env = { QRML_Z3: wrapper, QRML_SOLVERS: folder };
    const host = spawn(process.execPath, [QRML, 'solvers'], { env, stdio: 'ignore' });
    await expectEndedBy(() => host.kill(signal));
  },
);

test('a busy solver does not outlive the worker that asked it', async () => {
  const { port1, port2 } = new MessageChannel();
  serveSolver(open({ command: mockCommand('spin', socket) }), port1);
  const asks = `const { port, query } = require('node:worker_threads').workerData;
    port.postMessage({ id: 1, query });
    for (;;);`;
  const workerData = { port: port2, query: TROUBLE };
  const worker = new Worker(asks, { eval: true, workerData, transferList: [port2] });
  await expectEndedBy(() => worker.terminate());
});

test('exact values and cancellation cross a port', async () => {
  const { port1, port2 } = new MessageChannel();
  serveSolver(open({ solver: 'z3' }), port1);
  const remote = solverOverPort(port2, 'Z3');
  onTestFinished(() => remote.close());

  expect((await remote.solve(endless(), AbortSignal.timeout(100))).reason).toBe('timeout');
  const third = '(declare-fun r () Real) (assert (= (* 3.0 r) (- 1.0)))';
  const answer = await remote.solve(query(third, { logic: 'QF_LRA', wanted: ['r'] }), never);
  expect(valuesOf(answer)).toEqual(['-1/3']);
});
