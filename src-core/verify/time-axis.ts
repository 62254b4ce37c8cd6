import type { Timeline } from '../contract/timeline';

/** Ticks that are drawn as one, since nothing happens between them. */
export interface Column {
  readonly tick: number;
  readonly ticks: number;
  readonly left: number;
  readonly right: number;
  /** It stands for changes too many to draw. */
  readonly isGap: boolean;
}

const [FIRST_COLUMNS, LAST_COLUMNS] = [20, 40];
const [NARROWEST, WIDEST] = [34, 90];

/**
 * Shares out about `width` from `left` on. A long wait gets only a little more room than a tick,
 * so that one tick stays visible beside ten thousand.
 */
export function timeAxis(timeline: Timeline, left: number, width: number): Column[] {
  const { waves, marks, length, loopStart = 0 } = timeline;
  const events = [
    ...waves.flatMap(({ changes }) => changes.map(([tick]) => tick)),
    ...marks.flatMap(({ trigger, deadline }) => [trigger, trigger + 1, deadline, deadline + 1]),
  ];
  const starts = [...new Set([0, loopStart, ...events])]
    .filter((tick) => tick < length)
    .sort((a, b) => a - b);
  const skipped = starts.splice(
    FIRST_COLUMNS + 1,
    Math.max(0, starts.length - FIRST_COLUMNS - LAST_COLUMNS),
  );
  const lengths = starts.map((tick, at) => (starts[at + 1] ?? length) - tick);
  const weights = lengths.map((ticks) => 0.5 + Math.log10(ticks));
  const narrowest = Math.max(NARROWEST, 7 * String(length).length + 8);
  const spare = Math.max(0, width - narrowest * starts.length);
  const unit = Math.min(WIDEST, spare / weights.reduce((sum, weight) => sum + weight, 0));

  let right = left;
  return starts.map((tick, at) => ({
    tick,
    ticks: lengths[at]!,
    left: right,
    right: (right += narrowest + weights[at]! * unit),
    isGap: skipped.length > 0 && at === FIRST_COLUMNS,
  }));
}
