import { setImmediate } from 'node:timers/promises';
import { NoTables } from './no-tables';

/** Each query of a search that races the tables waits for two pauses. */
const MILLISECONDS_BETWEEN_PAUSES = 1;

/** Lets the solver's answers, a deadline and Cancel get through while the tables are at work. */
export class Pace {
  private pausedAt = -Infinity;

  constructor(private readonly signal: AbortSignal) {}

  async breathe(): Promise<void> {
    if (!this.isDue) return;
    await setImmediate();
    this.pausedAt = performance.now();
    if (this.signal.aborted) throw new NoTables('it was stopped');
  }

  async map<Item, Result>(items: readonly Item[], work: (item: Item) => Result): Promise<Result[]> {
    const results: Result[] = [];
    for (const item of items) {
      if (this.isDue) await this.breathe();
      results.push(work(item));
    }
    return results;
  }

  private get isDue(): boolean {
    return performance.now() - this.pausedAt >= MILLISECONDS_BETWEEN_PAUSES;
  }
}
