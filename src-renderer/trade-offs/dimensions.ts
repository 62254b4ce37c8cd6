import Fraction from 'fraction.js';
import type { FrontPoint, Goal } from '@core/contract/front';
import { choicePaths, choiceTitle } from '@core/trade-offs/front-csv';

/** A column of the table and an axis of the charts. Its lists go by the points' ids. */
export interface Dimension {
  readonly key: string;
  readonly title: string;
  readonly texts: readonly string[];
  /** For drawing and filtering: the number, or the place among `labels`. */
  readonly positions: readonly number[];
  /** Only of an objective, like `exact`. */
  readonly goal?: Goal['goal'];
  readonly exact?: readonly Fraction[];
  /** Only of a choice: in the order of finding, so that none moves as more points come. */
  readonly labels?: readonly string[];
}

export type Interval = readonly [low: number, high: number];

export interface Sorting {
  readonly key: string;
  readonly isReversed: boolean;
}

const ABSENT = '–';
/** Leaves room for the differences that a scale takes. */
const FARTHEST = 1e300;

/** The objectives, then the choices in which the points differ, then those that they share. */
export function dimensionsOf(goals: readonly Goal[], points: readonly FrontPoint[]): Dimension[] {
  const objectives = goals.map(({ goal, text }, at): Dimension => {
    const values = points.map(({ objectives }) => objectives[at]!);
    const exact = values.map((value) => new Fraction(value.exact));
    const texts = values.map((value) => value.text);
    return { key: `#${at}`, title: text, goal, exact, texts, positions: exact.map(positionOf) };
  });
  const made = points.map(({ choices }) => new Map(choices));
  const choices = choicePaths(points).map((path): Dimension => {
    const texts = made.map((own) => own.get(path) ?? ABSENT);
    const labels = [...new Set(texts)];
    const positions = texts.map((text) => labels.indexOf(text));
    return { key: path, title: choiceTitle(path), texts, labels, positions };
  });
  return [...objectives, ...choices.filter(varies), ...choices.filter((it) => !varies(it))];
}

export function varies({ labels }: Dimension): boolean {
  return !labels || labels.length > 1;
}

/** The points that pass every filter: the best first in the sorted column, then in each objective. */
export function rowsOf(
  points: readonly FrontPoint[],
  dimensions: readonly Dimension[],
  filters: ReadonlyMap<string, Interval>,
  sorting: Sorting,
): FrontPoint[] {
  const filtered = dimensions.filter(({ key }) => filters.has(key));
  const passes = ({ id }: FrontPoint): boolean =>
    filtered.every(({ key, positions }) => {
      const [low, high] = filters.get(key)!;
      return positions[id]! >= low && positions[id]! <= high;
    });
  const sorted = dimensions.filter(({ key }) => key === sorting.key);
  const deciding = [...sorted, ...dimensions.filter(({ goal }) => goal)];
  return points.filter(passes).sort((a, b) => {
    for (const dimension of deciding) {
      const order = orderIn(dimension, a.id, b.id);
      if (order !== 0) return sorting.isReversed ? -order : order;
    }
    return 0;
  });
}

/** Below zero if the first point is the better or, for a choice, the earlier by name. */
export function orderIn({ goal, exact, texts }: Dimension, first: number, second: number): number {
  if (!exact) return texts[first]!.localeCompare(texts[second]!, 'en', { numeric: true });
  return exact[first]!.compare(exact[second]!) * (goal === 'minimize' ? 1 : -1);
}

function positionOf(value: Fraction): number {
  const near = value.valueOf();
  return Math.abs(near) < FARTHEST ? near : Number(value.s) * FARTHEST;
}
