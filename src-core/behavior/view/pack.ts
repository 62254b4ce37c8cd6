import { boundsOf, type Rect, type Size } from '../../diagram/geometry';

const GAP = 16;
const MOST_TRIALS = 40;

/** Sets things in rows, in their order, breaking the rows so that they fill a room of this shape. */
export function pack(sizes: readonly Size[], room: Size): Rect[] {
  const zoomOf = (rects: readonly Rect[]): number => {
    const { width, height } = boundsOf(rects);
    return Math.min(1, room.width / width, room.height / height);
  };
  const whole = sizes.reduce((sum, { width }) => sum + width + GAP, 0);
  const trials = Array.from({ length: MOST_TRIALS }, (_, at) =>
    inRows(sizes, whole * (1 - at / MOST_TRIALS)),
  );
  return trials.reduce((best, trial) => (zoomOf(trial) > zoomOf(best) ? trial : best));
}

function inRows(sizes: readonly Size[], rowWidth: number): Rect[] {
  let [x, y, bottom] = [0, 0, 0];
  return sizes.map(({ width, height }) => {
    if (x > 0 && x + width > rowWidth) [x, y] = [0, bottom + GAP];
    const rect = { x, y, width, height };
    x += width + GAP;
    bottom = Math.max(bottom, y + height);
    return rect;
  });
}
