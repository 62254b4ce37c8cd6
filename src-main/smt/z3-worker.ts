import { parentPort } from 'node:worker_threads';
import { init } from 'z3-solver';

const port = parentPort!;
const silence = (): void => {};

// The package's own `eval_smtlib2_string` hands another thread a string on this thread's stack,
// which truncates some inputs and overflows on large ones. So call Z3 directly, from the heap.
void init({ print: silence, printErr: silence }).then(({ Z3, em }) => {
  const context = Z3.mk_context(Z3.mk_config());

  port.on('message', (commands: string) => {
    const bytes = Buffer.from(`${commands}\0`);
    const address = em._malloc(bytes.length) >>> 0;
    if (address === 0) throw new Error('out of memory');
    em.HEAPU8.set(bytes, address);
    const types = ['number', 'number'];
    port.postMessage(em.ccall('Z3_eval_smtlib2_string', 'string', types, [context, address]));
    em._free(address);
  });
});
