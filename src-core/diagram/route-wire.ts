import { boundsOf, holds, inflate, overlaps, shift, type Point, type Rect } from './geometry';
import { searchGrid } from './search-grid';

/** No wire comes closer to a block than this, but for its own ends. */
export const MARGIN = 10;
/** How far from a block a wire likes to turn: past the port's name. */
const TURN = 50;
const NEARBY = 200;

/** From the provider's port to the consumer's, through every bend. */
export type Route = readonly Point[];

export interface WireEnds {
  readonly from: Point;
  readonly to: Point;
  /** A budget leaves its provider upwards, and a channel to the right. */
  readonly isBudget: boolean;
}

/** A right-angled route around the blocks. */
export function routeWire(ends: WireEnds, blocks: readonly Rect[]): Route {
  const nearby = inflate(boundsOf([ends.from, ends.to]), NEARBY);
  const near = blocks.filter((block) => overlaps(nearby, block));
  const direct = directRoutes(ends);
  const clear = direct.find((route) => !isBlocked(route, near));
  if (clear) return clear;

  const local = detour(ends, near);
  if (local && !isBlocked(local, blocks)) return local;
  return detour(ends, blocks) ?? local ?? direct[0] ?? detour(ends, [])!;
}

export function isBlocked(route: Route, blocks: readonly Rect[]): boolean {
  const last = route.length - 1;
  for (let at = 1; at <= last; at++) {
    const line = boundsOf([route[at - 1]!, route[at]!]);
    // The end segments touch their own blocks, so they keep their distance only to the sides.
    const along = at === 1 || at === last ? 0 : MARGIN;
    const segment = line.width === 0 ? inflate(line, MARGIN, along) : inflate(line, along, MARGIN);
    if (blocks.some((block) => overlaps(segment, block))) return true;
  }
  return false;
}

/** Turning near the provider comes first, so that its wires join in one bus. */
function directRoutes({ from, to, isBudget }: WireEnds): Route[] {
  const distance = isBudget ? from.y - to.y : to.x - from.x;
  if (distance <= 0) return [];
  if (isBudget ? from.x === to.x : from.y === to.y) return [[from, to]];
  if (distance < 2 * MARGIN) return [];
  const turn = Math.min(distance / 2, isBudget ? 30 : TURN);
  return [turn, distance - Math.min(distance / 2, isBudget ? 60 : 80)].map((along) =>
    isBudget
      ? [from, { x: from.x, y: from.y - along }, { x: to.x, y: from.y - along }, to]
      : [from, { x: from.x + along, y: from.y }, { x: from.x + along, y: to.y }, to],
  );
}

function detour({ from, to, isBudget }: WireEnds, blocks: readonly Rect[]): Route | undefined {
  const walls = blocks.map((block) => inflate(block, MARGIN));
  const stub = (port: Point, direction: number, lengths: number[]): Point => {
    const ends = lengths.map((length) =>
      shift(port, isBudget ? { x: 0, y: -direction * length } : { x: direction * length, y: 0 }),
    );
    const isClear = (end: Point): boolean =>
      !walls.some((wall) => holds(wall, end)) && !isBlocked([port, end], blocks);
    return ends.find(isClear) ?? ends.at(-1)!;
  };
  const start = stub(from, 1, [isBudget ? 30 : TURN, 20, MARGIN]);
  const goal = stub(to, -1, [TURN, 20, MARGIN]);
  // A block that lies on top of a port cannot be avoided.
  const avoidable = walls.filter((wall) => !holds(wall, start) && !holds(wall, goal));
  const path = searchGrid(start, goal, isBudget, avoidable, TURN - MARGIN);
  return path && withoutStraightPoints([from, ...path, to]);
}

function withoutStraightPoints(points: readonly Point[]): Route {
  const kept: Point[] = [];
  for (const point of points) {
    while (kept.length > 1 && areInLine(kept.at(-2)!, kept.at(-1)!, point)) kept.pop();
    kept.push(point);
  }
  return kept;
}

function areInLine(a: Point, b: Point, c: Point): boolean {
  return (a.x === b.x && b.x === c.x) || (a.y === b.y && b.y === c.y);
}
