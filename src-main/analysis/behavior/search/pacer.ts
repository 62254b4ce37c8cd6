import { setImmediate } from 'node:timers/promises';

const SLICE_MS = 20;

/** Lets a long computation make way for timers and messages, without which no signal aborts. */
export class Pacer {
  private lastPause = performance.now();

  constructor(readonly signal: AbortSignal) {}

  get isDue(): boolean {
    return performance.now() - this.lastPause > SLICE_MS;
  }

  /** Whether to go on. */
  async pause(): Promise<boolean> {
    await setImmediate();
    this.lastPause = performance.now();
    return !this.signal.aborted;
  }
}
