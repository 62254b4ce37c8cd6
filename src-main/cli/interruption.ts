import { setMaxListeners } from 'node:events';

/** What has not wound up by then is cut off. */
const GRACE_MS = 1000;

let interruption: AbortController | undefined;

/**
 * Aborts when the time is up or at Ctrl+C, so that an analysis can still report what it has found.
 * Until the first call Ctrl+C ends the process at once, as suits work that does not pause.
 */
export function stopSignal(milliseconds: number): AbortSignal {
  const interrupted = (interruption ??= listen()).signal;
  const stop = new AbortController();
  const timeUp = (): void => stop.abort(new DOMException('The time ran out.', 'TimeoutError'));
  if (interrupted.aborted) stop.abort();
  else if (milliseconds <= 0) timeUp();
  else {
    setTimeout(timeUp, Math.ceil(milliseconds)).unref();
    interrupted.addEventListener('abort', () => stop.abort());
  }
  return stop.signal;
}

export function isInterrupted(): boolean {
  return interruption?.signal.aborted ?? false;
}

function listen(): AbortController {
  const controller = new AbortController();
  setMaxListeners(Infinity, controller.signal);
  process.once('SIGINT', () => {
    process.stderr.write('\nqrml: Interrupted.\n');
    controller.abort();
    // Dying of the signal tells a shell to stop its script too.
    const die = (): boolean => process.kill(process.pid, 'SIGINT');
    process.once('beforeExit', die);
    setTimeout(die, GRACE_MS).unref();
  });
  return controller;
}
