import { CANCELLED, unlessAborted } from './abort';
import type { Dialect } from './descriptions';
import type { Program } from './program';
import { SolverFault } from './reply';
import { Session } from './session';
import type { Answer, Query, Solver, Unknown } from './solver';

const NO_ASSUMPTIONS: Unknown = {
  kind: 'unknown',
  reason: 'no-assumptions',
  detail: 'The solver does not take assumptions.',
};

/** Keeps one process of a solver alive, and replaces it after any fault or abort. */
export class Runner implements Solver {
  readonly label: string;
  private session?: Session;
  private lastTurn: Promise<unknown> = Promise.resolve();
  private isClosed = false;

  constructor(
    private readonly program: Program,
    private readonly dialect: Dialect,
  ) {
    this.label = program.label;
    // Starting now overlaps the solver's start-up with the caller's own work.
    if (dialect.scopes) this.session = this.start(dialect);
    this.session?.warmUp();
  }

  solve(query: Query, signal: AbortSignal): Promise<Answer> {
    const stop = (): void => this.discard();
    const turn = this.lastTurn.then(() =>
      unlessAborted(signal, () => this.answer(query, signal), stop),
    );
    this.lastTurn = turn;
    // A query that is still waiting for its turn gives up at once too, and stops nobody else's.
    return unlessAborted(
      signal,
      () => turn,
      () => {},
    );
  }

  close(): void {
    this.isClosed = true;
    this.discard();
  }

  private async answer(query: Query, signal: AbortSignal): Promise<Answer> {
    if (query.assumptions.length === 0) return this.attempt(query);
    if (!this.dialect.assumptions) return NO_ASSUMPTIONS;

    const answer = await this.attempt(query);
    if (answer.kind !== 'unsat' || answer.failed.length > 0 || signal.aborted) return answer;

    // Solvers have been seen to blame no assumption wrongly, so only a plain check is proof.
    const plain = await this.attempt({ ...query, assumptions: [], wanted: [] });
    const isUnproved =
      plain.kind === 'sat' || (plain.kind === 'unknown' && plain.reason === 'solver-gave-up');
    return isUnproved ? { kind: 'unsat', failed: query.assumptions } : plain;
  }

  private async attempt(query: Query): Promise<Answer> {
    if (this.isClosed) return CANCELLED;
    let session: Session | undefined;
    try {
      session = this.sessionFor(query);
      return await session.solve(query);
    } catch (error) {
      session?.stop();
      return this.isClosed ? CANCELLED : failure(error);
    }
  }

  private sessionFor(query: Query): Session {
    const isApart = query.oneShot && this.program.restartsForOneShot;
    if (this.session?.isReady && !isApart) return this.session;
    this.discard();
    this.session = this.start(isApart ? { ...this.dialect, scopes: false } : this.dialect);
    return this.session;
  }

  private start(dialect: Dialect): Session {
    return new Session((listener) => this.program.start(listener, dialect.scopes), dialect);
  }

  private discard(): void {
    this.session?.stop();
    this.session = undefined;
  }
}

function failure(error: unknown): Unknown {
  const what = error instanceof SolverFault ? error.message : `failed: ${String(error)}`;
  return { kind: 'unknown', reason: 'solver-failed', detail: `The solver ${what}` };
}
