import { snap, type Point, type Rect } from './geometry';

/** Of the panes that show a diagram. */
const ASPECT = 1.8;

/** Something to put in a row. */
export interface Seat {
  readonly box: Rect;
  /** The left edge that it would like. */
  readonly wanted?: number;
  /** The room that it needs beside it. */
  readonly gap: number;
}

export function rowWidthFor(boxes: readonly Rect[], gap: Point): number {
  const area = boxes.reduce((sum, box) => sum + (box.width + gap.x) * (box.height + gap.y), 0);
  return Math.sqrt(area * ASPECT);
}

/** A row takes one more if at least half of it fits, or if a small one would be left by itself. */
export function inRows<One extends Seat>(seats: readonly One[], rowWidth: number): One[][] {
  const rows: One[][] = [];
  const order = ({ wanted = Number.MAX_VALUE }: Seat): number => wanted;
  let used = Infinity;
  const sorted = seats.toSorted((a, b) => order(a) - order(b));
  for (const seat of sorted) {
    const isStraggler =
      seat === sorted.at(-1) && rows.length === 1 && seat.box.width < rowWidth / 4;
    if (used + seat.box.width / 2 > rowWidth && !isStraggler) {
      rows.push([]);
      used = 0;
    }
    rows.at(-1)!.push(seat);
    used += seat.box.width + seat.gap;
  }
  return rows;
}

/** As near to where they are wanted as they fit: neighbours that collide give way together. */
export function leftsOf(row: readonly Seat[]): number[] {
  const packed = [0];
  row.slice(1).forEach((seat, at) => {
    packed.push(packed[at]! + row[at]!.box.width + Math.max(seat.gap, row[at]!.gap));
  });
  const runs: { pulls: number[]; length: number }[] = [];
  row.forEach(({ wanted }, at) => {
    const run = { pulls: wanted === undefined ? [] : [wanted - packed[at]!], length: 1 };
    const collides = (): boolean =>
      run.pulls.length === 0 || meanOf(runs.at(-1)!.pulls) > meanOf(run.pulls);
    while (runs.length > 0 && collides()) {
      const before = runs.pop()!;
      run.pulls.push(...before.pulls);
      run.length += before.length;
    }
    runs.push(run);
  });
  return runs
    .flatMap(({ pulls, length }) => Array<number>(length).fill(snap(meanOf(pulls))))
    .map((slack, at) => packed[at]! + slack);
}

export function meanOf(numbers: readonly number[]): number {
  return numbers.reduce((sum, one) => sum + one, 0) / (numbers.length || 1);
}
