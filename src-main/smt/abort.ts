import type { Unknown } from './solver';

export const CANCELLED: Unknown = { kind: 'unknown', reason: 'cancelled', detail: 'Cancelled.' };

const TIMED_OUT: Unknown = { kind: 'unknown', reason: 'timeout', detail: 'The time ran out.' };

/** The answer for work that this signal has stopped. */
export function abortedAnswer(signal: AbortSignal): Unknown {
  return signal.reason?.name === 'TimeoutError' ? TIMED_OUT : CANCELLED;
}

/** Aborts when `signal` does, or as a timeout after `milliseconds`. */
export function withDeadline(signal: AbortSignal, milliseconds: number): AbortSignal {
  // A signal from `AbortSignal.timeout` may be collected while only a joined signal holds it.
  const limit = new AbortController();
  setTimeout(() => limit.abort(new DOMException('', 'TimeoutError')), milliseconds).unref();
  return AbortSignal.any([signal, limit.signal]);
}

/** The work's result or, as soon as the signal aborts, the reason for that. */
export function unlessAborted<T>(
  signal: AbortSignal,
  work: () => Promise<T>,
  stop: () => void,
): Promise<T | Unknown> {
  if (signal.aborted) return Promise.resolve(abortedAnswer(signal));
  return new Promise((resolve, reject) => {
    const abort = (): void => {
      resolve(abortedAnswer(signal));
      stop();
    };
    signal.addEventListener('abort', abort, { once: true });
    work()
      .finally(() => signal.removeEventListener('abort', abort))
      .then(resolve, reject);
  });
}
