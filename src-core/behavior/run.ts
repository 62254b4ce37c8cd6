import type { Exact } from '../model/exact';
import { type Effect, effectOf, initialState, isEnabled, overflowsOf, type Step } from './steps';
import type { State, System } from './system';

/** A run in progress. Its state changes in place, so a step costs only what it touches. */
export class Run {
  readonly state: { readonly locations: number[]; readonly values: Exact[] };
  readonly steps: Step[] = [];
  /** The variables that the last step took out of their types; with any, the run is over. */
  overflows: readonly number[] = [];
  private readonly undoings: Effect[] = [];

  constructor(
    readonly system: System,
    { locations, values }: State = initialState(system),
  ) {
    this.state = { locations: [...locations], values: [...values] };
  }

  /** The step must be enabled. */
  fire(step: Step): Effect {
    const { locations, values } = this.state;
    const effect = effectOf(this.system, step, this.state);
    this.undoings.push({
      moves: effect.moves.map(([automaton]) => [automaton, locations[automaton]!]),
      writes: effect.writes.map(([variable]) => [variable, values[variable]!]),
    });
    this.steps.push(step);
    this.overflows = overflowsOf(this.system, effect);
    this.apply(effect);
    return effect;
  }

  undo(): void {
    this.apply(this.undoings.pop()!);
    this.steps.pop();
    this.overflows = [];
  }

  allows(step: Step): boolean {
    return this.overflows.length === 0 && isEnabled(this.system, step, this.state);
  }

  private apply({ moves, writes }: Effect): void {
    for (const [automaton, location] of moves) this.state.locations[automaton] = location;
    for (const [variable, value] of writes) this.state.values[variable] = value;
  }
}

/** The run that takes these steps from the initial state, unless one of them cannot be taken. */
export function replay(system: System, steps: readonly Step[]): Run | undefined {
  const run = new Run(system);
  for (const step of steps) {
    if (!run.allows(step)) return undefined;
    run.fire(step);
  }
  return run;
}
