import type { Point } from './geometry';

const RADIUS = 7;

/** The SVG path along a route, with its corners rounded. */
export function roundedPath(route: readonly Point[]): string {
  const parts = route.map((point, at) => {
    const [before, after] = [route[at - 1], route[at + 1]];
    if (!before || !after) return `${before ? 'L' : 'M'}${point.x} ${point.y}`;
    return `L${toward(point, before)}Q${point.x} ${point.y} ${toward(point, after)}`;
  });
  return parts.join('');
}

function toward(corner: Point, other: Point): string {
  const [dx, dy] = [other.x - corner.x, other.y - corner.y];
  const share = Math.min(0.5, RADIUS / Math.hypot(dx, dy));
  return `${corner.x + dx * share} ${corner.y + dy * share}`;
}
