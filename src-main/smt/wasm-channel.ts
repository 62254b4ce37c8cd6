import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import type { Channel, ChannelListener } from './channel';
import { APP_FOLDER } from './installation';

/** Z3 recurses over terms, and WebAssembly calls use the thread's own stack. */
const STACK_MEGABYTES = 64;

/** The WebAssembly build of Z3, in a thread so that it can be stopped. */
export function wasmChannel(listener: ChannelListener): Channel {
  const worker = new Worker(join(APP_FOLDER, 'out/main/z3-worker.cjs'), {
    execArgv: [],
    resourceLimits: { stackSizeMb: STACK_MEGABYTES },
  });
  worker.on('message', listener.output);
  worker.on('error', (error) => listener.ended(`crashed: ${error.message}`));
  worker.on('exit', (code) => listener.ended(`exited with code ${code}`));

  return {
    write: (text) => worker.postMessage(text),
    endInput: () => {},
    kill: () => void worker.terminate(),
  };
}
