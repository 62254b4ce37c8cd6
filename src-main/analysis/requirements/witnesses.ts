import type { Mark, Timeline } from '@core/contract/timeline';
import { timeText } from '@core/model/duration';
import { joinPath } from '@core/model/expression';
import { valueJson } from '@core/model/value';
import { Undecided } from './effort';
import { Replay } from './replay';
import type { RequirementSet, Timed } from './requirement-set';
import { type Run, together } from './run';
import type { SignalSpace } from './signal-space';

/** Over all the timelines of a set; past it, each leaves out the steady signals that it is not about. */
const MOST_WAVES = 20_000;
const MOST_MARKS = 20;

/** Makes timelines of runs, and only of those that pass a replay. */
export class Witnesses {
  private readonly replay: Replay;
  private readonly isBrief: boolean;

  constructor(
    private readonly set: RequirementSet,
    space: SignalSpace,
  ) {
    this.replay = new Replay(space);
    this.isBrief = set.requirements.length * set.signals.size > MOST_WAVES;
  }

  /** Of one lasso for each group. Gives none if they share no loop of a fair length. */
  ofAll(lassos: readonly Run[]): Timeline | undefined {
    const run = together(lassos);
    for (const part of run ? [run] : lassos) this.confirm(part);
    return run && this.timeline(run, this.set.requirements, [], false);
  }

  /** `others` are lassos of the other groups. The timeline is long enough to show the window. */
  ofFiring(requirement: Timed, own: Run, others: readonly Run[]): Timeline {
    const [firing] = this.replay.firings(requirement, own);
    if (!firing) throw new Undecided('The run that was found did not pass its replay.');
    const length = firing.first + (requirement.within ?? requirement.lasting) + 2;
    const run = together([own, ...others], length) ?? together([own, ...others]) ?? own;
    return this.about([requirement], run);
  }

  ofDeadEnd(involved: readonly Timed[], own: Run, others: readonly Run[]): Timeline {
    return this.about(involved, together([own, ...others]) ?? own);
  }

  private about(involved: readonly Timed[], run: Run): Timeline {
    this.confirm(run);
    const marks = involved.flatMap((requirement) => this.marksOf(requirement, run));
    return this.timeline(run, involved, marks, this.isBrief);
  }

  /** A run that lacks some groups is replayed on the rest, whose signals are all its own. */
  private confirm(run: Run): void {
    const isBroken = (requirement: Timed): boolean =>
      requirement.signals.every((signal) => run.waves.has(signal)) &&
      !this.replay.meets(requirement, run);
    if (this.set.requirements.some(isBroken))
      throw new Undecided('The run that was found did not pass its replay.');
  }

  private marksOf(requirement: Timed, run: Run): Mark[] {
    const { about, within, lasting } = requirement;
    const ends = run.loopStart === undefined;
    const firings = this.replay.firings(requirement, run).filter(({ first }) => first < run.length);
    return (ends ? firings.slice(-MOST_MARKS) : firings.slice(0, MOST_MARKS)).map(
      ({ first, last }) => ({
        requirement: joinPath(about.instance, about.name),
        trigger: first,
        // On a retrigger `within` keeps its oldest deadline, and `for` starts again.
        deadline: within === undefined ? Math.min(last, run.length - 1) + lasting : first + within,
        window: within === undefined ? 'for' : 'within',
      }),
    );
  }

  private timeline(
    run: Run,
    involved: readonly Timed[],
    marks: Mark[],
    isBrief: boolean,
  ): Timeline {
    const read = new Set(involved.flatMap(({ signals }) => signals));
    const waves = [...this.set.signals.keys()].flatMap((signal) => {
      const changes = run.waves.get(signal);
      const isInvolved = read.has(signal);
      if (!changes || (isBrief && !isInvolved && changes.length === 1)) return [];
      return [
        {
          signal,
          isInvolved,
          changes: changes.map(([tick, value]) => [tick, valueJson(value)] as const),
        },
      ];
    });
    const { length, loopStart } = run;
    const isPartial = waves.length < this.set.signals.size;
    return { length, loopStart, tick: timeText(this.set.tick), waves, isPartial, marks };
  }
}
