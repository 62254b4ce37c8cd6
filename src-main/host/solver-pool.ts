import { openSolver, type SolverChoice } from '../smt/open-solver';
import type { Solver } from '../smt/solver';

/** Lends each job a solver of its own, and keeps one started for the next. */
export class SolverPool {
  private idle?: { readonly key: string; readonly solver: Solver };
  private isClosed = false;

  borrow(choice: SolverChoice): { solver: Solver; giveBack(): void } {
    const key = JSON.stringify(choice);
    if (this.idle?.key !== key) this.drop();
    const solver = this.idle?.solver ?? openSolver(choice);
    this.idle = undefined;
    const giveBack = (): void => {
      if (this.isClosed || this.idle) solver.close();
      else this.idle = { key, solver };
    };
    return { solver, giveBack };
  }

  close(): void {
    this.isClosed = true;
    this.drop();
  }

  private drop(): void {
    this.idle?.solver.close();
    this.idle = undefined;
  }
}
