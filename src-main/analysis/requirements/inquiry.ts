import type { Finding, TimedConflict } from '@core/contract/verify';
import { timeText } from '@core/model/duration';
import type { AnalysisContext } from '../verify/analysis';
import { connected } from './connected';
import { attempt, Effort, Postponed, Undecided } from './effort';
import { type Conflict, Group } from './group';
import type { RequirementSet, Timed } from './requirement-set';
import type { Run } from './run';
import { SignalSpace } from './signal-space';
import { Witnesses } from './witnesses';
import { conflictSentence, deadEndSentence, vacuitySentence } from './wording';

type Conclusion = Required<Pick<Finding, 'verdict' | 'summary' | 'timed'>>;

interface Timing {
  readonly deadEnds: readonly (Conflict & TimedConflict & { readonly ticks: number })[];
  /** Why there may be more. */
  readonly doubt?: Undecided;
}

const WHOLE = { instance: '', name: '' } as const;

/** What is known of one set of requirements. A question that was postponed can be asked again. */
export class Inquiry {
  private readonly groups: readonly Group[];
  private readonly lassos = new Map<Group, Run>();
  private readonly timings = new Map<Group, Timing>();
  private readonly firings = new Map<Timed, Conclusion | Undecided>();
  private readonly witnesses: Witnesses;
  private readonly effort: Effort;

  constructor(
    private readonly set: RequirementSet,
    private readonly context: AnalysisContext,
  ) {
    const space = new SignalSpace(set.signals);
    this.effort = new Effort(context.solver, context.signal);
    this.groups = connected(set.requirements, ({ signals }) => signals).map(
      (some) => new Group(some, space, this.effort),
    );
    this.witnesses = new Witnesses(set, space);
  }

  async satisfiability(): Promise<Finding> {
    const conflicts: Conflict[] = [];
    let doubt: Undecided | undefined;
    for (const group of this.announced('Looking for a run', this.groups)) {
      const lasso = await attempt(() => group.lasso((conflict) => conflicts.push(conflict)));
      if (lasso instanceof Undecided) doubt ??= lasso;
      else if (lasso) this.lassos.set(group, lasso);
    }
    const { timed, ...outcome } =
      conflicts.length > 0
        ? failure(conflictSentence(conflicts), conflicts.map(shown))
        : concluded(doubt ?? (await attempt(async () => this.endlessRun())));
    const all = this.set.requirements.map(({ about }) => about);
    return { kind: 'requirements', ...WHOLE, ...outcome, timed: { ...timed, all } };
  }

  async fireTriggers(allowance: number): Promise<void> {
    const open = this.groups.flatMap((group) =>
      group.requirements
        .filter(({ trigger, isAssumption }) => trigger && !isAssumption)
        .filter((one) => !this.firings.has(one) || this.firings.get(one) instanceof Postponed)
        .map((requirement) => ({ requirement, group })),
    );
    for (const { requirement, group } of this.announced('Firing each trigger', open)) {
      const found = await this.effort.within(allowance, () => this.firing(requirement, group));
      this.firings.set(requirement, found);
    }
  }

  /** Once timing is known to fail, further dead ends are not worth unlimited work. */
  async seekDeadEnds(allowance: number): Promise<void> {
    if (allowance === Infinity && this.deadEnds().length > 0) return;
    const open = this.groups.filter(
      (group) => !this.timings.has(group) || this.timings.get(group)!.doubt instanceof Postponed,
    );
    for (const group of this.announced('Looking for dead ends', open)) {
      const found: Timing['deadEnds'][number][] = [];
      const doubt = await attempt(async () => {
        for await (const { run, ...conflict } of group.deadEnds(allowance)) {
          const timeline = this.witnesses.ofDeadEnd(
            conflict.requirements,
            run,
            this.othersThan(group),
          );
          found.push({ ...conflict, ...shown(conflict), timeline, ticks: run.length });
        }
        return undefined;
      });
      const earlier = this.timings.get(group)?.deadEnds ?? [];
      this.timings.set(group, { deadEnds: found.length < earlier.length ? earlier : found, doubt });
    }
  }

  vacuities(): Finding[] {
    return this.set.requirements.flatMap((requirement) => {
      const found = this.firings.get(requirement);
      if (!found) return [];
      const { about: subject } = requirement;
      const { instance, name, location } = subject;
      const { timed, ...outcome } = concluded(found);
      return {
        kind: 'vacuity',
        instance,
        name,
        location,
        ...outcome,
        timed: { ...timed, subject },
      };
    });
  }

  timing(): Finding {
    const head = { kind: 'timing', ...WHOLE } as const;
    const deadEnds = this.deadEnds();
    if (deadEnds.length > 0) {
      const when = timeText(this.set.tick.mul(deadEnds[0]!.ticks));
      const conflicts = deadEnds.map(({ involved, isMinimal, timeline }) => ({
        involved,
        isMinimal,
        timeline,
      }));
      return { ...head, ...failure(deadEndSentence(deadEnds, when), conflicts) };
    }
    const doubt = [...this.timings.values()].find(({ doubt }) => doubt)?.doubt;
    if (doubt) return { ...head, ...concluded(doubt) };
    return {
      ...head,
      verdict: 'holds',
      summary: 'No run can get into a dead end.',
      timed: { conflicts: [] },
    };
  }

  /** The easiest to understand first. */
  private deadEnds(): Timing['deadEnds'] {
    return [...this.timings.values()]
      .flatMap(({ deadEnds }) => deadEnds)
      .sort(
        (a, b) =>
          Number(b.isMinimal) - Number(a.isMinimal) || a.involved.length - b.involved.length,
      );
  }

  private endlessRun(): Conclusion {
    const timeline = this.witnesses.ofAll([...this.lassos.values()]);
    const count = this.set.requirements.length;
    const summary = `An endless run meets ${count === 1 ? 'it' : count === 2 ? 'both' : `all ${count}`}.`;
    return { verdict: 'holds', summary, timed: { timeline, conflicts: [] } };
  }

  private async firing(requirement: Timed, group: Group): Promise<Conclusion> {
    const found = await group.firing(requirement);
    if ('requirements' in found)
      return failure(vacuitySentence(requirement, found), [shown(found)]);
    const timeline = this.witnesses.ofFiring(requirement, found, this.othersThan(group));
    return {
      verdict: 'holds',
      summary: 'Its trigger can fire.',
      timed: { timeline, conflicts: [] },
    };
  }

  private *announced<Item>(doing: string, items: readonly Item[]): Generator<Item> {
    for (const [done, item] of items.entries()) {
      this.context.progress({ doing, done, total: items.length });
      yield item;
    }
  }

  private othersThan(group: Group): Run[] {
    return [...this.lassos].flatMap(([other, lasso]) => (other === group ? [] : [lasso]));
  }
}

function concluded(found: Conclusion | Undecided): Conclusion {
  if (!(found instanceof Undecided)) return found;
  return { verdict: 'unknown', summary: found.message, timed: { conflicts: [] } };
}

function failure(summary: string, conflicts: readonly TimedConflict[]): Conclusion {
  return { verdict: 'fails', summary, timed: { conflicts } };
}

function shown({ requirements, isMinimal }: Conflict): TimedConflict {
  return { involved: requirements.map(({ about }) => about), isMinimal };
}
