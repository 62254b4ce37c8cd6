import type Fraction from 'fraction.js';

/** The vectors that are below this corner in each place where it has a number. */
export type Box = readonly (Fraction | undefined)[];

/**
 * Where optimal points may still lie, with every objective minimised: the vectors that no found
 * point equals or dominates. As a union of boxes, each query needs one bound an objective,
 * however many points there are.
 */
export class SearchRegion {
  private waiting: Box[];
  private readonly exhausted: Box[] = [];

  constructor(dimensions: number) {
    this.waiting = [Array.from({ length: dimensions }, () => undefined)];
  }

  /** The oldest box, so that an unfinished search is spread over the whole front. */
  next(): Box | undefined {
    return this.waiting[0];
  }

  has(vector: readonly Fraction[]): boolean {
    return this.waiting.some((box) => holds(box, vector));
  }

  /** Takes out all that `vector` equals or dominates. */
  cover(vector: readonly Fraction[]): void {
    const hit = this.waiting.filter((box) => holds(box, vector));
    this.waiting = this.waiting.filter((box) => !hit.includes(box));
    const parts = hit.flatMap((box) => vector.map((value, at) => box.with(at, value)));
    for (const part of parts) {
      const isKnown = (other: Box): boolean => isWithin(part, other);
      if (this.waiting.some(isKnown) || this.exhausted.some(isKnown)) continue;
      this.waiting = [...this.waiting.filter((box) => !isWithin(box, part)), part];
    }
  }

  /** Takes out a box that has nothing more to give. */
  exhaust(box: Box): void {
    this.exhausted.push(box);
    this.waiting = this.waiting.filter((other) => !isWithin(other, box));
  }
}

function holds(box: Box, vector: readonly Fraction[]): boolean {
  return box.every((bound, at) => !bound || vector[at]!.lt(bound));
}

function isWithin(inner: Box, outer: Box): boolean {
  return outer.every((bound, at) => !bound || inner[at]?.lte(bound));
}
