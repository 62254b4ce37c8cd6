import { replay } from '@core/behavior/run';
import type { State } from '@core/behavior/system';
import { type DecideOptions, Decision } from '../decision';
import { type Goal, isReachedBy } from '../goal';
import { ProofCache } from '../proof-cache';
import { Exploration } from '../search/exploration';
import { Undecided } from './budget';
import type { Family } from './family';
import type { Solving } from './free-state';
import type { Failure } from './prover';
import { rationed } from './rationed-solver';
import { Samples } from './samples';
import type { Stage } from './stage';

/** Of the first search of a stage: in states, and in cells and interactions over all of them. */
const [MOST_STATES, MOST_WORK] = [40_000, 4_000_000];
/** Where there is arithmetic, the states are seldom finite, and a few say as much as many. */
const MOST_ARITHMETIC_STATES = 1_000;

const EFFORTS = {
  finite: { quickStates: 0, mostStates: 300_000, walkWork: 1_000_000 },
  arithmetic: { quickStates: 0, mostStates: 30_000, walkWork: 100_000 },
};
/** Every model pays for the hunt for a deadlock, and a proof that there is none is not reported. */
const DEADLOCK_EFFORTS = {
  finite: { quickStates: 0, mostStates: 100_000, walkWork: 300_000 },
  arithmetic: { quickStates: 0, mostStates: 3_000, walkWork: 20_000 },
};
/** Enough for a first candidate, and the firing counts that lead there. */
const DEADLOCK_RATION = { queries: 10, millisecondsEach: 1_000 };

/** What is known of the goals at single sizes, by their keys. */
export class SmallSizes {
  readonly samples = new Samples();
  /** For each goal, the smallest that was found. */
  readonly failures = new Map<string, Failure>();
  /** The keys of the `firing` goals that were seen to be reached. */
  readonly fired = new Set<string>();
  /** For each stage that was searched, the goals that are undecided there. */
  private readonly doubts = new Map<Stage, Set<string>>();
  private readonly examined = new Map<Stage, Set<string>>();

  constructor(
    private readonly family: Family,
    private readonly solving: Solving,
  ) {}

  /** Searches the first states of one size, once, and keeps them as samples. */
  async explore(size: number, keys: readonly string[]): Promise<void> {
    for (const stage of this.newStages(size))
      await this.exploreStage(stage, this.openAt(stage, keys));
  }

  /** Leaves a size that is too large to explore to `examine`. */
  admit(size: number, keys: readonly string[]): void {
    for (const stage of this.newStages(size)) this.doubts.set(stage, new Set(keys));
  }

  /** Gives the fixed-size analysis, once, each of these goals where `explore` left it in doubt. */
  async examine(keys: readonly string[]): Promise<void> {
    for (const [stage, doubts] of this.doubts) {
      const tried = this.examined.get(stage) ?? new Set();
      const goals = this.openAt(stage, keys).filter(
        ({ key }) => doubts.has(key) && !tried.has(key),
      );
      if (goals.length === 0 || this.solving.signal.aborted) continue;
      this.examined.set(stage, new Set([...tried, ...goals.map(({ key }) => key)]));

      const options = this.optionsFor(stage, goals);
      const outcomes = await new Decision(stage.system, goals, options).decide();
      outcomes.forEach((outcome, at) => {
        const { key } = goals[at]!;
        if (outcome.verdict !== 'unknown') doubts.delete(key);
        if (outcome.verdict === 'fails') this.failures.set(key, { ...outcome, stage });
      });
    }
  }

  /** Up to which size a goal is known not to be reached; 0 if at none. */
  safeUpTo(key: string): number {
    const searched = [...this.doubts];
    const unsafe = searched.flatMap(([{ size }, doubts]) => (doubts.has(key) ? size : []));
    const largest = Math.max(0, ...searched.map(([{ size }]) => size));
    return Math.min(largest + 1, this.failures.get(key)?.stage.size ?? Infinity, ...unsafe) - 1;
  }

  /** Of all the stages of that size together. */
  interactionsAt(size: number): number {
    const stages = [...this.doubts.keys()].filter((stage) => stage.size === size);
    return stages.reduce((total, { system }) => total + system.interactions.length, 0);
  }

  private optionsFor(stage: Stage, goals: readonly Goal[]): DecideOptions {
    const { solver, signal } = this.solving;
    const isHunt = goals.every(({ kind }) => kind === 'deadlock');
    const efforts = isHunt ? DEADLOCK_EFFORTS : EFFORTS;
    return {
      solver: isHunt ? rationed(solver, DEADLOCK_RATION) : solver,
      signal,
      cache: new ProofCache(),
      tuning: stage.hasArithmetic ? efforts.arithmetic : efforts.finite,
    };
  }

  private newStages(size: number): Stage[] {
    try {
      return this.family.ofSize(size).filter((stage) => !this.doubts.has(stage));
    } catch (error) {
      // A size that cannot be instantiated stays unsearched.
      if (error instanceof Undecided) return [];
      throw error;
    }
  }

  private openAt(stage: Stage, keys: readonly string[]): Goal[] {
    const isOpen = (key: string): boolean =>
      (this.failures.get(key)?.stage.size ?? Infinity) > stage.size;
    return keys.filter(isOpen).flatMap((key) => stage.goals.get(key) ?? []);
  }

  private async exploreStage(stage: Stage, goals: readonly Goal[]): Promise<void> {
    const { system, owners } = stage;
    const states = Math.min(
      stage.hasArithmetic ? MOST_ARITHMETIC_STATES : MOST_STATES,
      MOST_WORK / (owners.length + system.interactions.length),
    );
    const exploration = new Exploration(system);
    await exploration.advance(goals, { states }, this.solving.signal);

    const doubts = new Set<string>();
    for (const goal of goals) {
      const steps = exploration.traces.get(goal);
      const run = steps && replay(system, steps);
      if (run && isReachedBy(goal, run))
        this.failures.set(goal.key, { verdict: 'fails', stage, run });
      else if (steps || !exploration.isComplete) doubts.add(goal.key);
    }
    this.doubts.set(stage, doubts);
    for (const [key, goal] of stage.goals) {
      if (goal.kind === 'firing' && [...goal.edges].some((one) => exploration.firedEdges.has(one)))
        this.fired.add(key);
    }
    this.samples.addExplored(stage, Array.from(exploration.states(), copyOf));
  }
}

function copyOf({ locations, values }: State): State {
  return { locations: [...locations], values: [...values] };
}
