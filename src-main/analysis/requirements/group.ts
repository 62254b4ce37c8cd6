import type { Effort } from './effort';
import { Chooser } from './logic/chooser';
import { type Formula, Formulas } from './logic/formulas';
import { Logic, Valuation } from './logic/logic';
import { firingOf, type Monitor, monitorOf } from './monitor';
import type { Timed } from './requirement-set';
import { type Run, runOf } from './run';
import { type Blockers, fewestBlockers, findLasso } from './runs/find-lasso';
import type { Habits } from './runs/simulation';
import type { SignalSpace } from './signal-space';
import { findDeadEnds } from './timing/find-dead-ends';

export interface Conflict {
  readonly requirements: readonly Timed[];
  readonly isMinimal: boolean;
}

export interface DeadEnd extends Conflict {
  readonly run: Run;
}

const MOST_CONFLICTS = 20;

/** Requirements that share signals, directly or through one another. */
export class Group {
  private readonly monitors: ReadonlyMap<Timed, Monitor>;
  private habits: Habits;

  constructor(
    readonly requirements: readonly Timed[],
    space: SignalSpace,
    effort: Effort,
  ) {
    const formulas = new Formulas();
    this.monitors = new Map(requirements.map((one) => [one, monitorOf(one, formulas)]));
    const logic = new Logic(formulas, space, effort);
    this.habits = { chooser: new Chooser(logic), calm: logic.rest, restless: new Set() };
  }

  /**
   * Gives an infinite run if there is one. Otherwise it reports minimal conflicts that share no
   * requirement, and gives nothing.
   */
  async lasso(onConflict: (conflict: Conflict) => void): Promise<Run | undefined> {
    await this.calmDown();
    let monitors = [...this.monitors.values()];
    for (let count = 0; count < MOST_CONFLICTS; count++) {
      const found = await findLasso(this.habits, monitors);
      if (!Array.isArray(found)) return count === 0 ? runOf(found) : undefined;
      const blockers = await fewestBlockers(this.habits, found);
      onConflict(conflictOf(blockers));
      monitors = monitors.filter((monitor) => !blockers.monitors.includes(monitor));
    }
    return undefined;
  }

  /** An infinite run on which the trigger fires, or the requirements that keep it from firing. */
  async firing(requirement: Timed): Promise<Run | Conflict> {
    const counter = firingOf(this.monitors.get(requirement)!);
    const start = new Map([[counter, 0]]);
    const found = await findLasso(this.habits, [...this.monitors.values(), counter.monitor], start);
    if (!Array.isArray(found)) return runOf(found);
    return conflictOf(await fewestBlockers(this.habits, found, start, [counter.monitor]));
  }

  /** See `findDeadEnds`. Each set is minimal with its run held fixed. */
  async *deadEnds(allowance: number): AsyncGenerator<DeadEnd> {
    const seen = new Set<string>();
    const all = [...this.monitors.values()];
    for await (const course of findDeadEnds(this.habits, all, allowance)) {
      const { monitors, counts } = course.deadEnd!;
      const inOrder = all.filter((monitor) => monitors.includes(monitor));
      const blockers = await fewestBlockers(this.habits, inOrder, counts);
      const key = blockers.monitors.map((monitor) => all.indexOf(monitor)).join();
      if (!seen.has(key)) yield { ...conflictOf(blockers), run: runOf(course) };
      seen.add(key);
    }
  }

  /**
   * The check without time: values that meet every requirement, collapsed, make a run by never
   * changing. Where there are none nothing follows, and runs start from values that meet most.
   */
  private async calmDown(): Promise<void> {
    const { chooser } = this.habits;
    const monitors = [...this.monitors.values()];
    const standing = new Set(monitors.map((monitor) => monitor.standing.formula));
    const wanted = new Set([...standing, ...monitors.map(({ collapsed }) => collapsed)]);
    const restless = new Set<Formula>();
    for (;;) {
      const found = await chooser.choose([...wanted]);
      if (found instanceof Valuation) {
        this.habits = { chooser, calm: found, restless };
        return;
      }
      const culprit = found.find((formula) => !standing.has(formula));
      if (culprit === undefined) return;
      restless.add(culprit);
      wanted.delete(culprit);
    }
  }
}

function conflictOf({ monitors, isMinimal }: Blockers): Conflict {
  return { requirements: monitors.map(({ requirement }) => requirement), isMinimal };
}
