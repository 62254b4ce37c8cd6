import { setTimeout } from 'node:timers/promises';
import type { Answer, Query, Solver } from '../../smt/solver';

const LOOK_EVERY_MILLISECONDS = 20;
/** A search of many quick queries has stalled too, once it has gone on this many times longer. */
const SEARCH_FACTOR = 15;

/** Passes queries on to a solver, and notices when a search is getting nowhere. */
export class StallWatch implements Solver {
  readonly label: string;
  private askedAt = Infinity;

  constructor(private readonly solver: Solver) {
    this.label = solver.label;
  }

  async solve(query: Query, signal: AbortSignal): Promise<Answer> {
    this.askedAt = performance.now();
    const answer = await this.solver.solve(query, signal);
    this.askedAt = Infinity;
    return answer;
  }

  /** Waits until one query has taken `milliseconds`, or the signal aborts. */
  async stalled(milliseconds: number, signal: AbortSignal): Promise<void> {
    const started = performance.now();
    const hasStalled = (now: number): boolean =>
      now - this.askedAt >= milliseconds || now - started >= SEARCH_FACTOR * milliseconds;
    // A solver command that does not work at all should be reported, not worked around.
    while (!signal.aborted && (this.solver.isUntried || !hasStalled(performance.now()))) {
      await setTimeout(LOOK_EVERY_MILLISECONDS, undefined, { signal }).catch(() => {});
    }
  }

  close(): void {
    this.solver.close();
  }
}
