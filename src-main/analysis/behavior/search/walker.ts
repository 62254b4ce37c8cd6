import { isHuge } from '@core/model/exact';
import { Run } from '@core/behavior/run';
import { canFire, enabledSteps, type Step, waysToFire } from '@core/behavior/steps';
import type { Edge, System } from '@core/behavior/system';
import { Random } from '../../generate/random';
import { edgesOf, type Goal, lastSteps } from '../goal';
import type { FiringCounts } from '../proof/state-equation';
import { Pacer } from './pacer';

/** Where a bad state is thought to be, and what fires on the way there. */
export interface Guide {
  /** By automaton. */
  readonly locations: readonly number[];
  readonly counts?: FiringCounts;
}

const MOST_STEPS = 1_000_000;
const LEAST_RETRY_WORK = 20_000;

/** Looks for a trace by single runs, which get deep into systems too large to explore. */
export class Walker {
  readonly firedEdges = new Set<Edge>();
  private readonly random = new Random(1);
  private readonly pacer: Pacer;
  /** How many more interactions it may look at. */
  private work = 0;

  constructor(
    private readonly system: System,
    signal: AbortSignal,
  ) {
    this.pacer = new Pacer(signal);
  }

  /** Without a guide it walks at random. With no goal it only notes which edges fire. */
  async search(goal: Goal | undefined, work: number, guide?: Guide): Promise<Step[] | undefined> {
    this.work = work;
    for (let attempt = 0; await this.mayGoOn(); attempt++) {
      const run = new Run(this.system);
      this.work -= run.state.locations.length + 100;
      if (guide?.counts) await this.follow(run, guide.counts, attempt > 0);
      // A guide that did not lead straight there is often wrong, and is worth only a few more tries.
      if (guide && attempt === 0)
        this.work = Math.min(this.work, LEAST_RETRY_WORK + 20 * (work - this.work));
      const rounds = 8 << (attempt % 12);
      for (let round = 0; round < rounds; round++) {
        const last = goal && lastSteps(this.system, goal, run.state);
        if (last) return [...run.steps, ...last];
        if (!(await this.mayGoOn()) || !this.wander(run, guide)) break;
      }
    }
    return undefined;
  }

  /** Fires what the counts list, in whatever order it becomes possible, until nothing does. */
  private async follow(run: Run, counts: FiringCounts, isShuffled: boolean): Promise<void> {
    const { system } = this;
    const [interactions, edges] = [new Map(counts.interactions), new Map(counts.edges)];
    const isListed = (step: Step): boolean =>
      edgesOf(system, step).every((edge) => (edges.get(edge) ?? 0) > 0);

    for (let fired = -1; fired < run.steps.length && (await this.mayGoOn());) {
      fired = run.steps.length;
      const listed = [...interactions.keys()];
      this.work -= listed.length;
      for (const interaction of isShuffled ? this.shuffled(listed) : listed) {
        if (!canFire(system.interactions[interaction]!, run.state)) continue;
        const ways = waysToFire(system, interaction, run.state).filter(isListed);
        const step = ways.length > 0 && this.random.pick(ways);
        if (!step || !this.take(run, step)) continue;
        for (const edge of edgesOf(system, step)) edges.set(edge, edges.get(edge)! - 1);
        interactions.set(interaction, interactions.get(interaction)! - 1);
        if (interactions.get(interaction) === 0) interactions.delete(interaction);
      }
    }
  }

  /** Takes the steps that bring automata to their guide's locations, or else a random few. */
  private wander(run: Run, guide?: Guide): boolean {
    const before = run.steps.length;
    const steps = this.shuffled(enabledSteps(this.system, run.state));
    this.work -= this.system.interactions.length + steps.length + 10;
    for (const step of guide ? steps : []) {
      if (run.allows(step) && this.gain(run, step, guide!) > 0) this.take(run, step);
    }
    const wanted = before + 1 + (guide ? 0 : this.random.between(0, steps.length >> 2));
    for (const step of steps) {
      if (run.steps.length < wanted && run.allows(step)) this.take(run, step);
    }
    return run.steps.length > before;
  }

  private gain({ state }: Run, step: Step, { locations }: Guide): number {
    const { parties } = this.system.interactions[step.interaction]!;
    return parties.reduce((gain, { automaton, edges }, at) => {
      const [from, wanted] = [state.locations[automaton], locations[automaton]];
      const to = edges[step.edges[at]!]?.to ?? from;
      return gain + Number(to === wanted) - Number(from === wanted);
    }, 0);
  }

  /** Declines a step that would end the run. */
  private take(run: Run, step: Step): boolean {
    if (run.steps.length >= MOST_STEPS) return false;
    const { writes } = run.fire(step);
    this.work -= 4 * step.edges.length;
    for (const edge of edgesOf(this.system, step)) this.firedEdges.add(edge);
    if (run.overflows.length === 0 && !writes.some(([, value]) => isHuge(value))) return true;
    run.undo();
    return false;
  }

  private shuffled<T>(items: T[]): T[] {
    for (let at = items.length - 1; at > 0; at--) {
      const other = this.random.between(0, at);
      [items[at], items[other]] = [items[other]!, items[at]!];
    }
    return items;
  }

  private async mayGoOn(): Promise<boolean> {
    if (this.pacer.isDue) await this.pacer.pause();
    return this.work > 0 && !this.pacer.signal.aborted;
  }
}
