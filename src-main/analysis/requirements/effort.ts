import { setImmediate } from 'node:timers/promises';
import { abortedAnswer } from '../../smt/abort';
import type { Answer, Query, Solver, Unknown } from '../../smt/solver';

const MILLISECONDS_BETWEEN_PAUSES = 15;

/** Ends one question, whose result is then `unknown`. The message is a sentence that says why. */
export class Undecided extends Error {}

/** The solver and the deadline, for work that gives up by throwing `Undecided`. */
export class Effort {
  private pausedAt = performance.now();

  constructor(
    private readonly solver: Solver,
    readonly signal: AbortSignal,
  ) {}

  /** Lets a deadline and Cancel get through. */
  async breathe(): Promise<void> {
    if (performance.now() - this.pausedAt >= MILLISECONDS_BETWEEN_PAUSES) {
      await setImmediate();
      this.pausedAt = performance.now();
    }
    if (this.signal.aborted) throw new Undecided(abortedAnswer(this.signal).detail);
  }

  async solve(query: Query): Promise<Exclude<Answer, Unknown>> {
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
