import { setImmediate } from 'node:timers/promises';
import { abortedAnswer } from '../../smt/abort';
import type { Answer, Query, Solver, Unknown } from '../../smt/solver';

const MILLISECONDS_BETWEEN_PAUSES = 15;

/** Ends one question, whose result is then `unknown`. The message is a sentence that says why. */
export class Undecided extends Error {}

/** Ends a question that was allowed only so much work. With more, it may yet be decided. */
export class Postponed extends Undecided {
  constructor() {
    super('It has too many cases to explore.');
  }
}

/**
 * Allowances of work, in comparisons of zones or their like: some hundredths of a second, and about
 * a second. All questions get the first before any gets more, so a hard one starves no other.
 */
export const [GLANCE, STUDY] = [2e6, 5e7];
const COST_OF_QUERY = 20_000;

/** The solver and the deadline, for work that gives up by throwing `Undecided`. */
export class Effort {
  private pausedAt = performance.now();
  private left = Infinity;

  constructor(
    private readonly solver: Solver,
    readonly signal: AbortSignal,
  ) {}

  spend(work: number): void {
    this.left -= work;
    if (this.left < 0) throw new Postponed();
  }

  /** As `attempt`, with an allowance of its own. */
  async within<Result>(
    allowance: number,
    work: () => Promise<Result>,
  ): Promise<Result | Undecided> {
    const outer = this.left;
    this.left = allowance;
    return attempt(work).finally(() => (this.left = outer));
  }

  /** Lets a deadline and Cancel get through. */
  async breathe(): Promise<void> {
    if (performance.now() - this.pausedAt >= MILLISECONDS_BETWEEN_PAUSES) {
      await setImmediate();
      this.pausedAt = performance.now();
    }
    if (this.signal.aborted) throw new Undecided(abortedAnswer(this.signal).detail);
  }

  async solve(query: Query): Promise<Exclude<Answer, Unknown>> {
    this.spend(COST_OF_QUERY);
    const answer = await this.solver.solve(query, this.signal);
    if (answer.kind !== 'unknown') return answer;
    if (answer.reason !== 'no-assumptions') throw new Undecided(answer.detail);
    const asserted = query.assumptions.map((symbol) => `\n(assert ${symbol})`).join('');
    const plain = await this.solve({
      ...query,
      commands: query.commands + asserted,
      assumptions: [],
    });
    return plain.kind === 'unsat' ? { kind: 'unsat', failed: query.assumptions } : plain;
  }
}

/** The work's result, or the `Undecided` with which it gave up. */
export async function attempt<Result>(work: () => Promise<Result>): Promise<Result | Undecided> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof Undecided) return error;
    throw error;
  }
}
