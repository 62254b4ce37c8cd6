import type { Run } from '@core/behavior/run';
import type { AnySizeProof } from '@core/contract/behavior';
import { searchBackward } from './backward-search';
import { badStatesByStage } from './bad-states';
import { Budget, OutOfWork, Undecided } from './budget';
import { runAlong } from './chain';
import { type Cube, wholeOf } from './cube';
import { cubeText, tallyText } from './describe-cube';
import type { Family } from './family';
import { findTallies } from './find-tallies';
import type { Solving } from './free-state';
import { isProof } from './recheck';
import { restricted } from './restrict';
import type { Samples } from './samples';
import type { Stage } from './stage';
import type { Tally } from './tally';

export interface Failure {
  readonly verdict: 'fails';
  readonly stage: Stage;
  readonly run: Run;
}

export type Attempt =
  | { readonly verdict: 'holds'; readonly proof: AnySizeProof }
  /** No smaller size fails. */
  | Failure
  | {
      readonly verdict: 'unknown';
      readonly reason: string;
      readonly isOutOfWork?: boolean;
      /** That of a trace which did not replay. */
      readonly suspectSize?: number;
    };

const RECHECK_WORK = 20_000_000;

/** Decides goals for all sizes. What it proves on the way to one goal serves the next. */
export class AnySizeProver {
  private readonly lemmas: Cube[] = [];
  private readonly tallies = new Map<'counters' | 'locations', readonly Tally[]>();
  private hasRunOutOfWork = false;

  constructor(
    private readonly family: Family,
    private readonly samples: Samples,
    private readonly solving: Solving,
  ) {}

  /** `work` is in the units of a `Budget`. */
  async decide(goalKey: string, work: number): Promise<Attempt> {
    const { obstacle } = this.family;
    if (obstacle) return { verdict: 'unknown', reason: obstacle };
    try {
      return await this.search(goalKey, new Budget(work));
    } catch (error) {
      if (!(error instanceof Undecided)) throw error;
      this.hasRunOutOfWork ||= error instanceof OutOfWork;
      return { verdict: 'unknown', reason: error.message, isOutOfWork: error instanceof OutOfWork };
    }
  }

  /** Cubes can say what locations alone do, and most often need few elements for it. */
  private async provedTallies(): Promise<Tally[]> {
    const { family, samples, solving, tallies } = this;
    for (const kind of ['counters', 'locations'] as const) {
      if (!tallies.has(kind) && (kind === 'counters' || this.hasRunOutOfWork))
        tallies.set(kind, await findTallies(kind, family, samples, solving));
    }
    return [...tallies.values()].flat();
  }

  private async search(goalKey: string, budget: Budget): Promise<Attempt> {
    const { family, samples, solving } = this;
    const bad = badStatesByStage(family, goalKey).flatMap(([stage, formula]) =>
      restricted([wholeOf(stage)], formula, budget),
    );
    // With no bad state at all, as for a flag that is only set to constants, nothing else is needed.
    const lemmas = bad.length > 0 ? this.lemmas : [];
    const tallies = bad.length > 0 ? await this.provedTallies() : [];
    const work = { family, budget, lemmas, tallies, ...solving };
    const result = await searchBackward(bad, { ...work, samples });
    if (result.kind === 'reached') {
      const { stage } = result.chain.cube;
      const run = runAlong(result.chain, goalKey);
      if (run) return { verdict: 'fails', stage, run };
      const reason = `The backward search found a trace at size ${stage.size}, but a 'forall' that it approximates stops the replay.`;
      return { verdict: 'unknown', reason, suspectSize: stage.size };
    }

    if (!(await isProof(result.cubes, goalKey, { ...work, budget: new Budget(RECHECK_WORK) })))
      throw new Undecided('The solver did not confirm the invariant that the search found.');
    for (const cube of result.cubes) lemmas.push(cube);
    const excluded = lemmas.map((cube) => cubeText(cube, family.fragment.isOrdered));
    const sums = tallies.map((tally) => tallyText(tally, family.smallest));
    return { verdict: 'holds', proof: { method: 'any-size', excluded, tallies: sums } };
  }
}
