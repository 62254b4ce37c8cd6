import type { MessagePort } from 'node:worker_threads';
import Fraction from 'fraction.js';
import { CANCELLED, unlessAborted } from './abort';
import type { Answer, Query, Solver } from './solver';

/** Without a query, it withdraws the one with that id. */
interface Request {
  readonly id: number;
  readonly query?: Query;
}

interface Response {
  readonly id: number;
  readonly answer: Answer;
}

/**
 * Answers the queries of a `solverOverPort` at the port's other end. When the port closes, as it
 * does when that thread ends, their work is stopped; the solver stays open for its owner.
 */
export function serveSolver(solver: Solver, port: MessagePort): void {
  const running = new Map<number, AbortController>();

  port.on('message', async ({ id, query }: Request) => {
    if (!query) return running.get(id)?.abort();
    const controller = new AbortController();
    running.set(id, controller);
    const answer = await solver.solve(query, controller.signal);
    running.delete(id);
    port.postMessage({ id, answer } satisfies Response);
  });
  port.on('close', () => running.forEach((controller) => controller.abort()));
}

/** A solver that another thread owns. Closing it closes only the port. */
export function solverOverPort(port: MessagePort, label: string): Solver {
  const waiting = new Map<number, (answer: Answer) => void>();
  let lastId = 0;
  let isClosed = false;

  port.on('message', ({ id, answer }: Response) => {
    waiting.get(id)?.(withFractions(answer));
    waiting.delete(id);
  });
  port.on('close', () => {
    isClosed = true;
    waiting.forEach((resolve) => resolve(CANCELLED));
  });

  const ask = (id: number, query: Query): Promise<Answer> =>
    new Promise((resolve) => {
      if (isClosed) return resolve(CANCELLED);
      waiting.set(id, resolve);
      port.postMessage({ id, query } satisfies Request);
    });

  return {
    label,
    solve(query, signal) {
      const id = ++lastId;
      const withdraw = (): void => port.postMessage({ id } satisfies Request);
      return unlessAborted(signal, () => ask(id, query), withdraw);
    },
    close: () => port.close(),
  };
}

/** A fraction crosses a port as its bare fields. */
function withFractions(answer: Answer): Answer {
  if (answer.kind !== 'sat') return answer;
  const values = answer.values.map((value) =>
    typeof value === 'boolean' ? value : new Fraction(value.s * value.n, value.d),
  );
  return { kind: 'sat', values };
}
