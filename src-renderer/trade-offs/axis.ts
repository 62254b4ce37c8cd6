import { scaleLinear, type ScaleLinear } from 'd3-scale';
import type { Dimension, Interval } from './dimensions';

export const CHARACTER_WIDTH = 6.4;
const LONGEST_TICK = 8;

/** A dimension laid along a stretch of pixels. */
export interface Axis {
  readonly dimension: Dimension;
  readonly scale: ScaleLinear<number, number>;
  readonly ticks: readonly { readonly at: number; readonly value: number; readonly text: string }[];
  /** Where a point lies. */
  place(id: number): number;
}

/** `range` runs from the pixel of the lowest value to that of the highest. */
export function axisOf(dimension: Dimension, range: Interval, tickSpacing: number): Axis {
  const { positions, labels } = dimension;
  const low = positions.reduce((a, b) => Math.min(a, b));
  const high = positions.reduce((a, b) => Math.max(a, b));
  const margin = labels ? 0.3 : (high - low) * 0.04;
  const scale = scaleLinear([low - margin, high + margin], range);
  const count = Math.max(2, Math.floor(Math.abs(range[1] - range[0]) / tickSpacing));
  const isWhole = positions.every(Number.isInteger);
  const values = labels
    ? [...labels.keys()]
    : scale.ticks(count).filter((value) => !isWhole || Number.isInteger(value));
  const textOf = labels ? (value: number) => labels[value]! : numberFormat(scale, count, values);
  const ticks = values.map((value) => ({ at: scale(value), value, text: textOf(value) }));
  return { dimension, scale, ticks, place: (id) => scale(positions[id]!) };
}

/** The values between two pixels. */
export function intervalOn({ scale }: Axis, from: number, to: number): Interval {
  const ends = [scale.invert(from), scale.invert(to)];
  return [Math.min(...ends), Math.max(...ends)];
}

export function shortened(text: string, pixels: number): string {
  const letters = [...text];
  const most = Math.max(3, Math.floor(pixels / CHARACTER_WIDTH));
  return letters.length <= most ? text : `${letters.slice(0, most - 1).join('')}…`;
}

function numberFormat(
  scale: Axis['scale'],
  count: number,
  values: readonly number[],
): (value: number) => string {
  const plain = scale.tickFormat(count, ',~f');
  const isShort = values.every((value) => plain(value).length <= LONGEST_TICK);
  return isShort ? plain : scale.tickFormat(count, '~g');
}
