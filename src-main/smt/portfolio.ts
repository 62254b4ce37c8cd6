import { availableParallelism } from 'node:os';
import type { Answer, Query, Solver } from './solver';

const HEAD_START_MILLISECONDS = 700;
/** Reading a long script is not yet being slow. */
const CHARACTERS_PER_MILLISECOND = 500;
/** What the first choice gives up on, the others seldom decide; they get this many head starts. */
const SECOND_OPINION = 3;

/**
 * Puts a query to one solver and, if that is slow or gives up, to others on the spare cores. The
 * first to decide it stops the rest, and is asked first the next time.
 */
export class Portfolio implements Solver {
  readonly label: string;
  private solvers: Solver[];
  private isClosed = false;

  /** `reserves` start solvers, each when it is first needed. */
  constructor(
    private readonly first: Solver,
    private readonly reserves: (() => Solver)[],
    private readonly headStart = HEAD_START_MILLISECONDS,
    private readonly lanes = Math.max(2, availableParallelism()),
  ) {
    this.label = first.label;
    this.solvers = [first];
  }

  solve(query: Query, signal: AbortSignal): Promise<Answer> {
    const over = new AbortController();
    const ranking = [...this.solvers];
    const stop = (): void => over.abort(signal.reason);
    if (signal.aborted) stop();
    signal.addEventListener('abort', stop);

    return new Promise((resolve) => {
      let running = 0;
      let firstExcuse: Answer | undefined;
      const finish = (answer: Answer): void => {
        timers.forEach(clearTimeout);
        signal.removeEventListener('abort', stop);
        over.abort();
        resolve(answer);
      };
      const enter = (): boolean => {
        const solver = ranking.shift() ?? this.startReserve();
        if (!solver) return false;
        running++;
        void solver.solve(query, over.signal).then((answer) => hear(solver, answer));
        return true;
      };
      const hear = (solver: Solver, answer: Answer): void => {
        running--;
        if (over.signal.aborted) return finish(answer);
        if (answer.kind !== 'unknown') {
          this.solvers = [solver, ...this.solvers.filter((other) => other !== solver)];
          return finish(answer);
        }
        firstExcuse ??= answer;
        if (solver === this.first)
          timers.push(setTimeout(finish, SECOND_OPINION * this.headStart, answer));
        if (!enter() && running === 0) finish(firstExcuse);
      };
      const fillLanes = (): void => {
        while (running < this.lanes && enter());
      };
      const reading = query.commands.length / CHARACTERS_PER_MILLISECOND;
      const timers = [setTimeout(fillLanes, this.headStart + reading)];
      enter();
    });
  }

  close(): void {
    this.isClosed = true;
    for (const solver of this.solvers) solver.close();
  }

  private startReserve(): Solver | undefined {
    const solver = this.isClosed ? undefined : this.reserves.shift()?.();
    if (solver) this.solvers.push(solver);
    return solver;
  }
}
