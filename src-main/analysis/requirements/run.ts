import { areEqual, type Value } from '@core/model/value';
import type { Course } from './runs/simulation';

export type Changes = readonly (readonly [tick: number, value: Value])[];

/** Signals over time, by their changes. */
export interface Run {
  readonly waves: ReadonlyMap<string, Changes>;
  readonly length: number;
  /** Absent in a run that ends. */
  readonly loopStart?: number;
}

/** Runs are not put side by side if that takes more changes than this. */
const MOST_CHANGES = 50_000;

export function runOf({ phases, loopStart }: Course): Run {
  const waves = new Map<string, [number, Value][]>();
  const starts: number[] = [];
  let length = 0;
  phases.forEach(({ values, ticks }, at) => {
    const before = phases[at - 1]?.values;
    values.points.forEach((point, cluster) => {
      if (point === before?.points[cluster]) return;
      for (const [signal, value] of point.values) {
        const changes = waves.get(signal);
        if (!changes) waves.set(signal, [[length, value]]);
        else if (!areEqual(changes.at(-1)![1], value)) changes.push([length, value]);
      }
    });
    starts.push(length);
    length += ticks;
  });
  return { waves, length, loopStart: loopStart === undefined ? undefined : starts[loopStart] };
}

/** Runs over different signals as one, of which at most the first ends; nothing if too large. */
export function together(runs: readonly Run[], leastLength = 0): Run | undefined {
  const [first] = runs;
  let { length, loopStart } = first!;
  if (loopStart !== undefined) {
    const period = runs.reduce((multiple, run) => leastCommonMultiple(multiple, periodOf(run)), 1);
    loopStart = runs.reduce(
      (latest, run) => Math.max(latest, run.loopStart!),
      leastLength - period,
    );
    length = loopStart + period;
  }
  const cost = runs.reduce((sum, run) => sum + (changesInLoop(run) * length) / periodOf(run), 0);
  if (cost > MOST_CHANGES || !Number.isSafeInteger(length)) return undefined;
  const waves = new Map<string, Changes>();
  for (const run of runs) {
    for (const [signal, changes] of run.waves) waves.set(signal, unrolled(changes, run, length));
  }
  return { waves, length, loopStart };
}

/** The changes of the first `ticks` ticks, going round the loop as often as that takes. */
export function unrolled(changes: Changes, { length, loopStart }: Run, ticks: number): Changes {
  if (changes.length === 1) return changes;
  const all = changes.filter(([tick]) => tick < ticks);
  const inLoop = changes.filter(([tick]) => loopStart !== undefined && tick > loopStart);
  if (inLoop.length === 0) return all;
  const round: Changes = [[loopStart!, changes.at(-inLoop.length - 1)![1]], ...inLoop];
  for (let shift = length - loopStart!; loopStart! + shift < ticks; shift += length - loopStart!) {
    for (const [tick, value] of round) {
      if (tick + shift < ticks && !areEqual(all.at(-1)![1], value)) all.push([tick + shift, value]);
    }
  }
  return all;
}

function changesInLoop({ waves, loopStart }: Run): number {
  let count = 0;
  for (const changes of loopStart === undefined ? [] : waves.values()) {
    if (changes.length > 1) count += changes.filter(([tick]) => tick > loopStart!).length;
  }
  return count;
}

function periodOf(run: Run): number {
  return changesInLoop(run) > 0 ? run.length - run.loopStart! : 1;
}

function leastCommonMultiple(one: number, other: number): number {
  let [divisor, rest] = [one, other];
  while (rest > 0) [divisor, rest] = [rest, divisor % rest];
  return (one / divisor) * other;
}
