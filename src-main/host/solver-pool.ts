import { openSolver, type SolverChoice } from '../smt/open-solver';
import type { Solver } from '../smt/solver';

/** After a check, an exploration and the levels on view are worked out side by side. */
const MOST_IDLE = 2;

/** Lends each job a solver of its own, and keeps some started for the next. */
export class SolverPool {
  private key = '';
  private readonly idle: Solver[] = [];
  private isClosed = false;

  borrow(choice: SolverChoice): { solver: Solver; giveBack(): void } {
    const key = JSON.stringify(choice);
    if (key !== this.key) this.drop();
    this.key = key;
    const solver = this.idle.pop() ?? openSolver(choice);
    const giveBack = (): void => {
      if (this.isClosed || key !== this.key || this.idle.length >= MOST_IDLE) solver.close();
      else this.idle.push(solver);
    };
    return { solver, giveBack };
  }

  close(): void {
    this.isClosed = true;
    this.drop();
  }

  private drop(): void {
    for (const solver of this.idle.splice(0)) solver.close();
  }
}
