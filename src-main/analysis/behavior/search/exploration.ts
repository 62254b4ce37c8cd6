import { type Exact, isHuge } from '@core/model/exact';
import {
  type Effect,
  effectOf,
  enabledSteps,
  initialState,
  isFinished,
  overflowsOf,
  type Step,
} from '@core/behavior/steps';
import type { Edge, State, System } from '@core/behavior/system';
import { type Goal, lastSteps } from '../goal';
import { Pacer } from './pacer';
import { StateStore } from './state-store';

/** Memory for the packed states, in words of four bytes. */
const MOST_WORDS = 2 ** 27;

/** A breadth-first search of the reachable states, so its traces are shortest. It can be resumed. */
export class Exploration {
  readonly traces = new Map<Goal, Step[]>();
  readonly firedEdges = new Set<Edge>();
  /** How many states have had their successors listed. */
  visited = 0;
  private readonly store: StateStore;
  private readonly parents = [0];
  private readonly scratch: { locations: number[]; values: Exact[] } = {
    locations: [],
    values: [],
  };
  private hasHugeNumber = false;

  constructor(readonly system: System) {
    const { locations, values } = initialState(system);
    this.store = new StateStore(system);
    this.draft(0, { moves: [...locations.entries()], writes: [...values.entries()] });
    this.store.add();
  }

  get isComplete(): boolean {
    return this.visited === this.store.size;
  }

  /** Every run of up to this many steps has been looked at. */
  get depth(): number {
    const next = this.ancestry(Math.min(this.visited, this.store.size - 1)).length - 1;
    return this.isComplete ? next : Math.max(next - 1, 0);
  }

  /** The states that have been found, each valid until the next. */
  *states(): Generator<State> {
    for (let state = 0; state < this.store.size; state++)
      yield this.store.read(state, this.scratch);
  }

  /**
   * Goes on until it is complete, has found `states` states or, if `stopsEarly`, has a trace to
   * each goal. A later call may drop goals, and may not add any.
   */
  async advance(
    goals: readonly Goal[],
    { states, stopsEarly }: { states: number; stopsEarly?: boolean },
    signal: AbortSignal,
  ): Promise<void> {
    const { store } = this;
    const pacer = new Pacer(signal);
    const limit = Math.min(states, MOST_WORDS / store.words);
    let open = goals.filter((goal) => !this.traces.has(goal));
    while (!this.isComplete && store.size <= limit && !this.hasHugeNumber) {
      if (stopsEarly && open.length === 0) return;
      if (this.visited % 16 === 0 && pacer.isDue && !(await pacer.pause())) return;
      const found = this.traces.size;
      this.visit(this.visited++, open);
      if (this.traces.size > found) open = open.filter((goal) => !this.traces.has(goal));
    }
  }

  /** Rechecks a complete search: the states hold the initial one, and no step leads out of them. */
  async isClosed(signal: AbortSignal): Promise<boolean> {
    const { system, store } = this;
    const pacer = new Pacer(signal);
    const { locations, values } = initialState(system);
    this.draft(0, { moves: [...locations.entries()], writes: [...values.entries()] });
    if (store.find() < 0) return false;
    for (let number = 0; number < store.size; number++) {
      if (number % 16 === 0 && pacer.isDue && !(await pacer.pause())) return false;
      const state = store.read(number, this.scratch);
      for (const step of enabledSteps(system, state)) {
        const effect = effectOf(system, step, state);
        if (overflowsOf(system, effect).length > 0) continue;
        this.draft(number, effect);
        if (store.find() < 0) return false;
      }
    }
    return true;
  }

  private visit(number: number, goals: readonly Goal[]): void {
    const { system, store } = this;
    const state = store.read(number, this.scratch);
    const steps = enabledSteps(system, state);
    let overflows = false;
    for (const step of steps) {
      const effect = effectOf(system, step, state);
      this.noteEdges(step);
      if (overflowsOf(system, effect).length > 0) {
        overflows = true;
        continue;
      }
      this.draft(number, effect);
      if (store.add()) this.parents.push(number);
    }

    const isStuck = steps.length === 0 && !isFinished(system, state);
    for (const goal of goals) {
      if (goal.kind === 'deadlock' ? !isStuck : goal.kind === 'range' && !overflows) continue;
      const last = lastSteps(system, goal, state);
      if (last) this.traces.set(goal, [...this.traceTo(number), ...last]);
    }
  }

  private noteEdges({ interaction, edges }: Step): void {
    const { parties } = this.system.interactions[interaction]!;
    for (let at = 0; at < edges.length; at++)
      if (edges[at]! >= 0) this.firedEdges.add(parties[at]!.edges[edges[at]!]!);
  }

  private draft(from: number, { moves, writes }: Effect): void {
    this.store.draft(from);
    for (const [automaton, location] of moves) this.store.putLocation(automaton, location);
    for (const [variable, value] of writes) {
      this.hasHugeNumber ||= isHuge(value);
      this.store.putValue(variable, value);
    }
  }

  private ancestry(number: number): number[] {
    const line = [number];
    while (line.at(-1) !== 0) line.push(this.parents[line.at(-1)!]!);
    return line.reverse();
  }

  private traceTo(number: number): Step[] {
    const { system, store } = this;
    const line = this.ancestry(number);
    return line.slice(1).map((next, at) => {
      const state = store.read(line[at]!, { locations: [], values: [] });
      return enabledSteps(system, state).find((step) => {
        const effect = effectOf(system, step, state);
        if (overflowsOf(system, effect).length > 0) return false;
        this.draft(line[at]!, effect);
        return store.find() === next;
      })!;
    });
  }
}
