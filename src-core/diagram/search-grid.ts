import FlatQueue from 'flatqueue';
import type { Point, Rect } from './geometry';

const BEND_COST = 80;
/** Above 1, the search heads for the goal rather than weighing every route of equal length. */
const EAGERNESS = 1.25;
const [ACROSS, DOWN] = [0, 1];

/**
 * A* along the lines that pass each wall at `distance`, for a short path with few bends.
 * It leaves and arrives upright, or else sideways.
 */
export function searchGrid(
  start: Point,
  goal: Point,
  isUpright: boolean,
  walls: readonly Rect[],
  distance: number,
): Point[] | undefined {
  const xs = linesOf(
    [start.x, goal.x],
    walls.map(({ x, width }) => [x, x + width]),
    distance,
  );
  const ys = linesOf(
    [start.y, goal.y],
    walls.map(({ y, height }) => [y, y + height]),
    distance,
  );
  const columns = xs.length;
  const nodeAt = ({ x, y }: Point): number => ys.indexOf(y) * columns + xs.indexOf(x);
  const closed = closedSteps(xs, ys, walls);
  const heading = isUpright ? DOWN : ACROSS;
  const target = nodeAt(goal);

  // A state is a node and the axis along which it was reached.
  const costs = new Float64Array(closed.length).fill(Infinity);
  const previous = new Int32Array(closed.length);
  const isDone = new Uint8Array(closed.length);
  const queue = new FlatQueue<number>();
  const first = 2 * nodeAt(start) + heading;
  costs[first] = 0;
  queue.push(first, 0);

  const step = (state: number, node: number, axis: number, length: number): void => {
    const bends = +(axis !== (state & 1)) + +(node === target && axis !== heading);
    const cost = costs[state]! + length + bends * BEND_COST;
    const next = 2 * node + axis;
    if (isDone[next] || cost >= costs[next]!) return;
    costs[next] = cost;
    previous[next] = state;
    const left =
      Math.abs(xs[node % columns]! - goal.x) + Math.abs(ys[(node / columns) | 0]! - goal.y);
    queue.push(next, cost + EAGERNESS * left);
  };

  for (let state = queue.pop(); state !== undefined; state = queue.pop()) {
    if (isDone[state]) continue;
    isDone[state] = 1;
    const node = state >> 1;
    if (node === target) {
      const path = [start];
      for (let at = state; at !== first; at = previous[at]!) {
        path.splice(1, 0, { x: xs[(at >> 1) % columns]!, y: ys[((at >> 1) / columns) | 0]! });
      }
      return path;
    }
    const [column, row] = [node % columns, (node / columns) | 0];
    const [x, y] = [xs[column]!, ys[row]!];
    if (column + 1 < columns && !closed[2 * node])
      step(state, node + 1, ACROSS, xs[column + 1]! - x);
    if (column > 0 && !closed[2 * (node - 1)]) step(state, node - 1, ACROSS, x - xs[column - 1]!);
    if (row + 1 < ys.length && !closed[2 * node + 1])
      step(state, node + columns, DOWN, ys[row + 1]! - y);
    if (row > 0 && !closed[2 * (node - columns) + 1])
      step(state, node - columns, DOWN, y - ys[row - 1]!);
  }
  return undefined;
}

function linesOf(ends: number[], spans: readonly [number, number][], distance: number): number[] {
  const beside = spans.flatMap(([low, high]) => [low - distance, high + distance]);
  const between = (ends[0]! + ends[1]!) / 2;
  return [...new Set([...ends, between, ...beside])].sort((a, b) => a - b);
}

/** For each node, whether a wall is in the way of the step right, and of the step down. */
function closedSteps(xs: number[], ys: number[], walls: readonly Rect[]): Uint8Array {
  const closed = new Uint8Array(2 * xs.length * ys.length);
  for (const { x, y, width, height } of walls) {
    const [left, top] = [xs.findLastIndex((at) => at <= x), ys.findLastIndex((at) => at <= y)];
    for (let row = top; ys[row]! < y + height; row++) {
      for (let column = left; xs[column]! < x + width; column++) {
        const node = row * xs.length + column;
        if (row > top) closed[2 * node + ACROSS] = 1;
        if (column > left) closed[2 * node + DOWN] = 1;
      }
    }
  }
  return closed;
}
