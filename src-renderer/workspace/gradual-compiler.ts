import { type Compilation, compileInSteps, type Sources } from '@core/model/compile';
import type { Steps } from '@core/steps';

/** Compiles one model again and again, a little at a time. */
export class GradualCompiler {
  private previous?: Compilation;
  private underway?: { readonly steps: Steps<Compilation>; isOutdated: boolean };

  /** To be called whenever the sources change. */
  outdate(): void {
    if (this.underway) this.underway.isOutdated = true;
  }

  /** The next compilation reuses what it can of this one, which was made elsewhere. */
  startFrom(compilation: Compilation): void {
    this.previous = compilation;
  }

  /** Gives nothing if `performance.now()` passes the deadline first; the next call goes on. */
  compile(sources: Sources, deadline: number): Compilation | undefined {
    for (;;) {
      this.underway ??= { steps: compileInSteps(sources, this.previous), isOutdated: false };
      const { steps, isOutdated } = this.underway;
      let step = steps.next();
      for (; !step.done; step = steps.next()) if (performance.now() > deadline) return undefined;
      this.underway = undefined;
      this.previous = step.value;
      // Older text is finished first, since the newer then has little left to do.
      if (!isOutdated) return step.value;
    }
  }
}
