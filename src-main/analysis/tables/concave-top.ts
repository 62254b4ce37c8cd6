export interface Slope {
  readonly height: number;
  readonly gradient: readonly number[];
}

const REACH = 200;
const STEPS_PER_SQUARED_DIMENSION = 40;

/** Roughly where a concave function is highest among points with no negative coordinate; the ellipsoid method. */
export function concaveTop(
  dimensions: number,
  slopeAt: (point: readonly number[]) => Slope,
): number[] {
  // The update divides by one less than this.
  const n = Math.max(2, dimensions);
  const axes = [...Array(n).keys()];
  let centre = axes.map(() => 1);
  let shape = axes.map((row) => axes.map((column) => (row === column ? REACH ** 2 : 0)));
  let best = { point: centre, height: -Infinity };

  for (let step = 0; step < STEPS_PER_SQUARED_DIMENSION * n * n; step++) {
    const negative = centre.findIndex((coordinate) => coordinate < 0);
    const slope = negative < 0 ? slopeAt(centre.slice(0, dimensions)) : undefined;
    if (slope && slope.height > best.height) best = { point: centre, height: slope.height };
    const uphill = axes.map((axis) =>
      slope ? (slope.gradient[axis] ?? 0) : Number(axis === negative),
    );

    const stretched = shape.map((row) => dot(row, uphill));
    const length = Math.sqrt(dot(stretched, uphill));
    if (!(length > 0)) break;
    const move = stretched.map((coordinate) => coordinate / length);
    centre = centre.map((coordinate, axis) => coordinate + move[axis]! / (n + 1));
    shape = shape.map((row, i) =>
      row.map((cell, j) => ((n * n) / (n * n - 1)) * (cell - (2 * move[i]! * move[j]!) / (n + 1))),
    );
  }
  return best.point.slice(0, dimensions);
}

export function dot(left: readonly number[], right: readonly number[]): number {
  return left.reduce((sum, factor, at) => sum + factor * right[at]!, 0);
}
