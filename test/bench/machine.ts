import { cpus, loadavg, totalmem, type } from 'node:os';

/** Prints what the figures were measured on. */
export function setup() {
  const memory = `${Math.round(totalmem() / 2 ** 30)} GB`;
  const processors = `${cpus().length} × ${cpus()[0].model}`;
  const load = `load ${loadavg()[0].toFixed(1)}`;
  console.log([processors, memory, type(), `Node ${process.version}`, load].join(', '));
}
