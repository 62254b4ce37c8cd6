import { setTimeout } from 'node:timers/promises';
import type { Answer, Query, Solver } from '../../smt/solver';

const LOOK_EVERY_MILLISECONDS = 20;
/** The larger the tree, the more is lost if the tables turn out not to suit it. */
const PARTS_PER_MILLISECOND = 1_000;
/** About what the tables get through. */
const TABULATED_PER_MILLISECOND = 100;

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

  /**
   * Waits at least `milliseconds`, until one query is slow, or all together have taken as long as
   * the tables would for so many `parts`, or the signal aborts.
   */
  async stalled(milliseconds: number, parts: number, signal: AbortSignal): Promise<void> {
    const started = performance.now();
    const hasStalled = (now: number): boolean =>
      now - this.askedAt >= milliseconds + parts / PARTS_PER_MILLISECOND ||
      now - started >= milliseconds + parts / TABULATED_PER_MILLISECOND;
    // A solver command that does not work at all should be reported, not worked around.
    while (!signal.aborted && (this.solver.isUntried || !hasStalled(performance.now()))) {
      await setTimeout(LOOK_EVERY_MILLISECONDS, undefined, { signal }).catch(() => {});
    }
  }

  close(): void {
    this.solver.close();
  }
}
