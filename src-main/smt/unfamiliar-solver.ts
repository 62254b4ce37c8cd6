import { CANCELLED, unlessAborted } from './abort';
import type { Dialect } from './descriptions';
import type { Program } from './program';
import { Runner } from './runner';
import type { Answer, Query, Solver, Unknown } from './solver';

interface Trial {
  readonly query: Query;
  readonly isRight: (answer: Answer) => boolean;
}

const DECLARATIONS = '(declare-fun p () Bool)\n(declare-fun q () Bool)';

const trial = (assertion: string, assumptions: string[], isRight: Trial['isRight']): Trial => ({
  query: {
    logic: 'QF_LIA',
    commands: `${DECLARATIONS}\n(assert ${assertion})`,
    assumptions,
    wanted: ['p'],
  },
  isRight,
});
const gives = (value: boolean) => (answer: Answer) =>
  answer.kind === 'sat' && answer.values[0] === value;

const TRUE = trial('p', [], gives(true));
const FALSE = trial('(not p)', [], gives(false));
const AFTER_RESET = { ...TRUE, query: { ...TRUE.query, oneShot: true } };
const ASSUMED = trial('(xor p q)', ['q'], gives(false));
const REFUTED = trial('(xor p q)', ['p', 'q'], (answer) => answer.kind === 'unsat');

const BATCH: Dialect = { interactive: false, scopes: false, assumptions: false };

/** A solver that stays silent this much longer than its first answer took lacks the feature. */
const patience = (firstAnswerMs: number): number => Math.ceil(500 + 4 * firstAnswerMs);

/** A solver of which nothing is known. Tiny queries with known answers show what it can do. */
export class UnfamiliarSolver implements Solver {
  readonly label: string;
  isUntried = true;
  private readonly closing = new AbortController();
  private runner?: Promise<Runner | Unknown>;

  constructor(private readonly program: Program) {
    this.label = program.label;
  }

  async solve(query: Query, signal: AbortSignal): Promise<Answer> {
    const runner = await unlessAborted(
      signal,
      () => (this.runner ??= this.getAcquainted()),
      () => {},
    );
    if (runner instanceof Runner) return runner.solve(query, signal);
    return runner;
  }

  close(): void {
    this.closing.abort();
  }

  private async getAcquainted(): Promise<Runner | Unknown> {
    const started = performance.now();
    const flaw = await this.firstFlaw(BATCH, [TRUE]);
    if (flaw) {
      this.runner = undefined;
      return flaw;
    }
    const dialect = await this.findDialect(patience(performance.now() - started));
    if (this.closing.signal.aborted) return CANCELLED;
    const runner = new Runner(this.program, dialect);
    this.isUntried = false;
    this.closing.signal.addEventListener('abort', () => runner.close());
    return runner;
  }

  private async findDialect(limitMs: number): Promise<Dialect> {
    const passes = async (dialect: Dialect, trials: Trial[]): Promise<boolean> =>
      !(await this.firstFlaw(dialect, trials, limitMs));

    const live = { ...BATCH, interactive: true };
    if (!(await passes(live, [TRUE]))) return BATCH;
    const scopes = await passes({ ...live, scopes: true }, [TRUE, FALSE, AFTER_RESET, FALSE]);
    const assumptions = await passes({ ...live, scopes, assumptions: true }, [ASSUMED, REFUTED]);
    return { ...live, scopes, assumptions };
  }

  private async firstFlaw(
    dialect: Dialect,
    trials: Trial[],
    limitMs?: number,
  ): Promise<Unknown | undefined> {
    if (this.closing.signal.aborted) return CANCELLED;
    const runner = new Runner(this.program, dialect);
    const timer = limitMs ? setTimeout(() => runner.close(), limitMs * trials.length) : undefined;
    try {
      for (const { query, isRight } of trials) {
        const answer = await runner.solve(query, this.closing.signal);
        if (answer.kind === 'unknown') return answer;
        if (!isRight(answer)) {
          const detail = 'The solver gave a wrong answer to a trivial query.';
          return { kind: 'unknown', reason: 'solver-failed', detail };
        }
      }
      return undefined;
    } finally {
      clearTimeout(timer);
      runner.close();
    }
  }
}
