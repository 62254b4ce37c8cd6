import { Run } from '../run';
import { type Step, STAYS } from '../steps';
import type { Edge, State, System } from '../system';

/** One moment of a timeline. It does not change when the timeline moves on. */
export interface Moment {
  readonly system: System;
  /** Those before `position` have been taken. */
  readonly steps: readonly Step[];
  readonly position: number;
  readonly state: State;
  /** The variables that the last step took out of their types. */
  readonly overflows: readonly number[];
  /** What the last step did, by automaton. */
  readonly moves: ReadonlyMap<number, Move>;
  /** The variables that it changed. */
  readonly changed: ReadonlySet<number>;
}

export interface Move {
  readonly from: number;
  readonly edge: Edge;
}

/** A run that can be wound back and forth, and taken elsewhere from any point. */
export class Timeline {
  private readonly run: Run;
  private steps: readonly Step[];

  /** It starts at the end of as many of the steps as can be taken. */
  constructor(
    readonly system: System,
    steps: readonly Step[] = [],
  ) {
    this.run = new Run(system);
    for (const step of steps) {
      if (!this.run.allows(step)) break;
      this.run.fire(step);
    }
    this.steps = [...this.run.steps];
  }

  /** Takes an enabled step. What lay ahead is dropped, unless it begins with the same step. */
  take(step: Step): Moment {
    const position = this.run.steps.length;
    const ahead = this.steps[position];
    const isSame = ahead?.interaction === step.interaction && `${ahead.edges}` === `${step.edges}`;
    if (!isSame) this.steps = [...this.run.steps, step];
    return this.seek(position + 1);
  }

  seek(wanted: number): Moment {
    const { run, steps, system } = this;
    const position = Math.max(0, Math.min(steps.length, wanted));
    // The last step is always taken afresh, to see what it does.
    while (run.steps.length > Math.max(0, position - 1)) run.undo();
    while (run.steps.length < position - 1) run.fire(steps[run.steps.length]!);

    const last = steps[position - 1];
    const moves = last ? movesOf(system, last, run.state) : new Map<number, Move>();
    const changed = new Set(last ? run.fire(last).writes.map(([variable]) => variable) : []);
    const state = { locations: [...run.state.locations], values: [...run.state.values] };
    return { system, steps, position, state, overflows: run.overflows, moves, changed };
  }
}

export function movesOf(system: System, step: Step, state: State): Map<number, Move> {
  const moves = new Map<number, Move>();
  system.interactions[step.interaction]!.parties.forEach(({ automaton, edges }, at) => {
    if (step.edges[at] === STAYS) return;
    moves.set(automaton, { from: state.locations[automaton]!, edge: edges[step.edges[at]!]! });
  });
  return moves;
}

/** The steps of an earlier version of a system, as far as the new one has their interactions. */
export function carriedOver(steps: readonly Step[], from: System, to: System): Step[] {
  const numbers = new Map(to.interactions.map(({ label }, at) => [label, at]));
  const carried = steps.map(({ interaction, edges }) => ({
    interaction: numbers.get(from.interactions[interaction]!.label) ?? -1,
    edges,
  }));
  const lost = carried.findIndex(({ interaction }) => interaction < 0);
  return lost < 0 ? carried : carried.slice(0, lost);
}
