export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** `x` and `y` are its top left corner. */
export interface Rect extends Point, Size {}

export type Side = 'left' | 'right' | 'top' | 'bottom';

/** Blocks and ports stand on this grid, so that wires between them can run straight. */
export const GRID = 10;

export function snap(length: number): number {
  return Math.round(length / GRID) * GRID + 0;
}

export function snapUp(length: number, step = GRID): number {
  return Math.ceil(length / step) * step;
}

export function snapPoint({ x, y }: Point): Point {
  return { x: snap(x), y: snap(y) };
}

export function shift(point: Point, by: Point): Point {
  return { x: point.x + by.x, y: point.y + by.y };
}

export function rectAt({ x, y }: Point, { width, height }: Size): Rect {
  return { x, y, width, height };
}

export function centreOf({ x, y, width, height }: Rect): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

export function inflate({ x, y, width, height }: Rect, sideways: number, upright = sideways): Rect {
  return {
    x: x - sideways,
    y: y - upright,
    width: width + 2 * sideways,
    height: height + 2 * upright,
  };
}

/** Touching is not overlapping. */
export function overlaps(a: Rect, b: Rect): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

export function holds(rect: Rect, { x, y }: Point): boolean {
  return x > rect.x && x < rect.x + rect.width && y > rect.y && y < rect.y + rect.height;
}

/** Of nothing, it is the origin. */
export function boundsOf(things: Iterable<Point & Partial<Size>>): Rect {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y, width = 0, height = 0 } of things) {
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x + width);
    bottom = Math.max(bottom, y + height);
  }
  if (left > right) return { x: 0, y: 0, width: 0, height: 0 };
  return { x: left, y: top, width: right - left, height: bottom - top };
}

export function isSamePoint(a: Point, b: Point): boolean {
  return a.x === b.x && a.y === b.y;
}

export function isSameRect(a: Rect, b: Rect): boolean {
  return isSamePoint(a, b) && a.width === b.width && a.height === b.height;
}

export function isUpright(side: Side): boolean {
  return side === 'left' || side === 'right';
}
