import type { SignalValue, Timeline } from '../contract/timeline';

/** Ticks in a row at which no signal changes. */
export interface Stretch {
  readonly tick: number;
  readonly ticks: number;
  /** One for each wave. */
  readonly values: readonly SignalValue[];
}

/** A loop always starts a stretch. */
export function stretchesOf({ waves, length, loopStart = 0 }: Timeline): Stretch[] {
  const changes = waves.flatMap((wave) => wave.changes.map(([tick]) => tick));
  const starts = [...new Set([0, loopStart, ...changes])].sort((a, b) => a - b);
  const reached = waves.map(() => 0);
  return starts.map((tick, at) => ({
    tick,
    ticks: (starts[at + 1] ?? length) - tick,
    values: waves.map(({ changes }, wave) => {
      if (changes[reached[wave]! + 1]?.[0] === tick) reached[wave]!++;
      return changes[reached[wave]!]![1];
    }),
  }));
}
