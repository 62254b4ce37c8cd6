import { ZERO } from '@core/model/value';
import {
  fixed,
  isFixed,
  type Linear,
  moving,
  scaled,
  solvedFor,
  substituted,
  total,
} from './linear';

/** Forms that may not move, kept solved by Gaussian elimination. */
export class Equations {
  private readonly solved = new Map<number, Linear>();
  /** For a variable that is still free, the solved ones that may depend on it. */
  private readonly dependents = new Map<number, Set<number>>();

  /** Says whether that was news. */
  hold(form: Linear): boolean {
    const zero = { value: ZERO, slopes: this.reduce(form).slopes };
    if (isFixed(zero)) return false;
    const cost = (variable: number): number => this.dependents.get(variable)?.size ?? 0;
    const pivot = [...zero.slopes.keys()].reduce((best, it) => (cost(it) < cost(best) ? it : best));
    const solution = solvedFor(zero, pivot);
    for (const dependent of this.dependents.get(pivot) ?? []) {
      this.define(dependent, substituted(this.solved.get(dependent)!, pivot, solution));
    }
    this.dependents.delete(pivot);
    this.define(pivot, solution);
    return true;
  }

  /** The same form over the variables that are still free. */
  reduce({ value, slopes }: Linear): Linear {
    const parts = [...slopes].map(([variable, slope]) =>
      scaled(this.solved.get(variable) ?? moving(variable), slope),
    );
    return total([fixed(value), ...parts]);
  }

  fixes(form: Linear): boolean {
    return isFixed(this.reduce(form));
  }

  private define(variable: number, solution: Linear): void {
    this.solved.set(variable, solution);
    for (const free of solution.slopes.keys()) {
      this.dependents.set(free, (this.dependents.get(free) ?? new Set<number>()).add(variable));
    }
  }
}
