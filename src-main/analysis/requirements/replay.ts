import type { Value } from '@core/model/value';
import type { Evaluator } from '@core/solution/evaluate';
import type { Timed } from './requirement-set';
import { type Run, unrolled } from './run';
import type { SignalSpace } from './signal-space';

/** Ticks in a row, up to but not including `to`, over which a requirement's predicates are steady. */
interface Stretch {
  readonly from: number;
  readonly to: number;
  readonly isTriggered: boolean;
  readonly isAnswered: boolean;
  readonly isReleased: boolean;
}

/** From `first` to `last`, a trigger fires at every tick. */
export interface Firing {
  readonly first: number;
  readonly last: number;
}

/** After this many rounds, a loop shows nothing new but what waits for a long bound. */
const ROUNDS = 4;

/** Reads runs straight by the pattern table. It shares no code with the monitors that find them. */
export class Replay {
  private readonly values = new Map<string, Value>();
  private readonly evaluator: Evaluator;

  constructor(space: SignalSpace) {
    this.evaluator = space.evaluator(this.values);
  }

  /** Of a run that ends: whether it has broken nothing yet. */
  meets(requirement: Timed, run: Run): boolean {
    const stretches = this.stretchesOf(requirement, run);
    const { trigger, within } = requirement;
    if (!trigger) return stretches.every(({ isAnswered }) => isAnswered);
    return within === undefined
      ? isKeptUp(requirement, stretches)
      : isAnsweredInTime(
          within,
          stretches,
          run.loopStart !== undefined &&
            !inLoop(stretches, run).some(({ isAnswered }) => isAnswered),
        );
  }

  /** The first is the earliest of all; a loop that never changes gives one that ends at infinity. */
  firings(requirement: Timed, run: Run): Firing[] {
    return firingsIn(requirement.held, this.stretchesOf(requirement, run));
  }

  private stretchesOf({ trigger, response, release, signals }: Timed, run: Run): Stretch[] {
    const { length, loopStart = length } = run;
    const end = loopStart + ROUNDS * (length - loopStart);
    const waves = signals.map((signal) => unrolled(run.waves.get(signal)!, run, end));
    const isSteady = waves.every((changes) => changes.length === 1);
    const ticks = isSteady
      ? [0]
      : [...new Set(waves.flatMap((changes) => changes.map(([tick]) => tick)))].sort(
          (a, b) => a - b,
        );
    const reached = waves.map(() => 0);
    const stretches = ticks.map((from, at): Stretch => {
      waves.forEach((changes, wave) => {
        if (changes[reached[wave]! + 1]?.[0] === from) reached[wave]!++;
        this.values.set(signals[wave]!, changes[reached[wave]!]![1]);
      });
      return {
        from,
        to: ticks[at + 1] ?? end,
        isTriggered: !!trigger && this.evaluator.holds(trigger),
        isAnswered: this.evaluator.holds(response),
        isReleased: this.evaluator.holds(release),
      };
    });
    return run.loopStart === undefined ? stretches : withEndlessTrigger(stretches, run, end);
  }
}

function inLoop(stretches: readonly Stretch[], { loopStart }: Run): Stretch[] {
  return stretches.filter(({ to }) => to > loopStart!);
}

/**
 * A trigger that holds all round the loop fires from some tick on, however long it must have
 * held. One endless stretch then stands for the worst tick of the loop.
 */
function withEndlessTrigger(stretches: Stretch[], run: Run, end: number): Stretch[] {
  const looped = inLoop(stretches, run);
  if (!looped.every(({ isTriggered }) => isTriggered)) return stretches;
  const worst = looped.find(({ isAnswered, isReleased }) => !isAnswered && !isReleased);
  return [...stretches, { ...(worst ?? looped[0]!), from: end, to: Infinity }];
}

function firingsIn(held: number, stretches: readonly Stretch[]): Firing[] {
  const firings: Firing[] = [];
  let since: number | undefined;
  stretches.forEach(({ from, to, isTriggered }, at) => {
    since = isTriggered ? (since ?? from) : undefined;
    if (since !== undefined && since + held < to && !stretches[at + 1]?.isTriggered)
      firings.push({ first: since + held, last: to - 1 });
  });
  return firings;
}

function isKeptUp({ held, lasting }: Timed, stretches: readonly Stretch[]): boolean {
  let since: number | undefined;
  let dueUntil = -1;
  for (const { from, to, isTriggered, isAnswered, isReleased } of stretches) {
    since = isTriggered ? (since ?? from) : undefined;
    const fires = since !== undefined && since + held < to;
    if (!isReleased && !isAnswered && (fires || from <= dueUntil)) return false;
    if (isReleased) dueUntil = -1;
    else if (fires) dueUntil = to - 1 + lasting;
  }
  return true;
}

function isAnsweredInTime(
  within: number,
  stretches: readonly Stretch[],
  isLoopSilent: boolean,
): boolean {
  let deadline = Infinity;
  for (const { from, to, isTriggered, isAnswered } of stretches) {
    // An endless stretch adds nothing here: a loop either answers in each round, or never.
    if (to === Infinity) break;
    if (isAnswered) deadline = Infinity;
    else if (isTriggered) deadline = Math.min(deadline, from + within);
    if (deadline < to) return false;
  }
  return !isLoopSilent || deadline === Infinity;
}
