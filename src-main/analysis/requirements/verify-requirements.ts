import type { Finding, TimedConflict } from '@core/contract/verify';
import { timeText } from '@core/model/duration';
import type { Instance } from '@core/solution/instance';
import type { AnalysisContext } from '../verify/analysis';
import { connected } from './connected';
import { attempt, Effort, Undecided } from './effort';
import { type Conflict, type DeadEnd, Group } from './group';
import { type RequirementSet, requirementSetOf, type Timed } from './requirement-set';
import type { Run } from './run';
import { SignalSpace } from './signal-space';
import { Witnesses } from './witnesses';
import { conflictSentence, deadEndSentence, vacuitySentence } from './wording';

/** The `requirements` result and, where that holds, `timing` and each `vacuity`. */
export async function* verifyRequirements(
  root: Instance,
  context: AnalysisContext,
): AsyncGenerator<Finding> {
  let isValid = true;
  const set = requirementSetOf(root, (diagnostic) => {
    isValid = false;
    context.report(diagnostic);
  });
  if (!isValid || set.requirements.length === 0) return;

  const verifier = new Verifier(set, context);
  const satisfiability = await verifier.satisfiability();
  const all = set.requirements.map(({ about }) => about);
  yield { ...satisfiability, timed: { ...satisfiability.timed!, all } };
  if (satisfiability.verdict !== 'holds') return;
  // Each trigger takes little time, and timing may take all that is left.
  const vacuities = context.kinds.has('vacuity') ? await verifier.vacuities() : [];
  if (context.kinds.has('timing')) yield await verifier.timing();
  yield* vacuities;
}

class Verifier {
  private readonly groups = new Map<Group, readonly Timed[]>();
  private readonly lassos = new Map<Group, Run>();
  private readonly witnesses: Witnesses;

  constructor(
    private readonly set: RequirementSet,
    private readonly context: AnalysisContext,
  ) {
    const space = new SignalSpace(set.signals);
    const effort = new Effort(context.solver, context.signal);
    for (const some of connected(set.requirements, ({ signals }) => signals))
      this.groups.set(new Group(some, space, effort), some);
    this.witnesses = new Witnesses(set, space);
  }

  async satisfiability(): Promise<Finding> {
    const head = { kind: 'requirements', instance: '', name: '' } as const;
    const conflicts: Conflict[] = [];
    const doubt = await this.eachGroup('Looking for a run', async (group) => {
      const lasso = await group.lasso((conflict) => conflicts.push(conflict));
      if (lasso) this.lassos.set(group, lasso);
    });
    if (conflicts.length > 0) {
      const timed = { conflicts: conflicts.map(shown) };
      return { ...head, verdict: 'fails', summary: conflictSentence(conflicts), timed };
    }
    const timeline =
      doubt ?? (await attempt(async () => this.witnesses.ofAll([...this.lassos.values()])));
    if (timeline instanceof Undecided) return { ...head, ...unknown(timeline) };
    const count = this.set.requirements.length;
    const all = count === 1 ? 'it' : count === 2 ? 'both' : `all ${count}`;
    const summary = `An endless run meets ${all}.`;
    return { ...head, verdict: 'holds', summary, timed: { timeline, conflicts: [] } };
  }

  async vacuities(): Promise<Finding[]> {
    const groupOf = new Map(
      [...this.groups].flatMap(([group, some]) => some.map((one) => [one, group])),
    );
    const subjects = this.set.requirements.filter(
      ({ trigger, isAssumption }) => trigger && !isAssumption,
    );
    const findings: Finding[] = [];
    for (const requirement of subjects) {
      this.context.progress({
        doing: 'Firing each trigger',
        done: findings.length,
        total: subjects.length,
      });
      const { about: subject } = requirement;
      const { instance, name, location } = subject;
      const found = await attempt(() => this.vacuity(requirement, groupOf.get(requirement)!));
      const { timed, ...outcome } = found instanceof Undecided ? unknown(found) : found;
      findings.push({
        kind: 'vacuity',
        instance,
        name,
        location,
        ...outcome,
        timed: { ...timed, subject },
      });
    }
    return findings;
  }

  async timing(): Promise<Finding> {
    const head = { kind: 'timing', instance: '', name: '' } as const;
    const deadEnds: DeadEnd[] = [];
    const conflicts: TimedConflict[] = [];
    const doubt = await this.eachGroup('Looking for dead ends', async (group) => {
      for await (const deadEnd of group.deadEnds()) {
        const timeline = this.witnesses.ofDeadEnd(
          deadEnd.requirements,
          deadEnd.run,
          this.othersThan(group),
        );
        deadEnds.push(deadEnd);
        conflicts.push({ ...shown(deadEnd), timeline });
      }
    });
    if (deadEnds.length > 0) {
      const when = timeText(this.set.tick.mul(deadEnds[0]!.run.length));
      return {
        ...head,
        verdict: 'fails',
        summary: deadEndSentence(deadEnds, when),
        timed: { conflicts },
      };
    }
    if (doubt) return { ...head, ...unknown(doubt) };
    const summary = 'No run can get into a dead end.';
    return { ...head, verdict: 'holds', summary, timed: { conflicts } };
  }

  private async vacuity(requirement: Timed, group: Group): Promise<Conclusion> {
    const found = await group.firing(requirement);
    if ('requirements' in found) {
      const summary = vacuitySentence(requirement, found);
      return { verdict: 'fails', summary, timed: { conflicts: [shown(found)] } };
    }
    const timeline = this.witnesses.ofFiring(requirement, found, this.othersThan(group));
    return {
      verdict: 'holds',
      summary: 'Its trigger can fire.',
      timed: { timeline, conflicts: [] },
    };
  }

  /** Gives the first reason for which a group was given up. */
  private async eachGroup(
    doing: string,
    work: (group: Group) => Promise<void>,
  ): Promise<Undecided | undefined> {
    let doubt: Undecided | undefined;
    for (const [done, group] of [...this.groups.keys()].entries()) {
      this.context.progress({ doing, done, total: this.groups.size });
      const outcome = await attempt(() => work(group));
      if (outcome instanceof Undecided) doubt ??= outcome;
    }
    return doubt;
  }

  private othersThan(group: Group): Run[] {
    return [...this.lassos].flatMap(([other, lasso]) => (other === group ? [] : [lasso]));
  }
}

type Conclusion = Required<Pick<Finding, 'verdict' | 'summary' | 'timed'>>;

function unknown({ message }: Undecided): Conclusion {
  return { verdict: 'unknown', summary: message, timed: { conflicts: [] } };
}

function shown({ requirements, isMinimal }: Conflict): TimedConflict {
  return { involved: requirements.map(({ about }) => about), isMinimal };
}
