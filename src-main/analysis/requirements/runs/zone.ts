import type { Counter, Fill, Tick } from '../monitor';

/** `count[above] - count[below] <= most`, where index 0 is the constant 0 and counters follow. */
export interface Difference {
  readonly above: number;
  readonly below: number;
  readonly most: number;
}

/** For each counter: 1 if more of it is a heavier burden, -1 if less is, 0 to tell all counts apart. */
export type Slopes = readonly number[];

/**
 * A convex set of counter values, as a closed difference-bound matrix. Its size does not depend
 * on the bounds, and over whole ticks it is exact.
 */
export class Zone {
  private constructor(
    private readonly size: number,
    private readonly bounds: Float64Array,
  ) {}

  static at(counts: readonly number[]): Zone {
    const values = [0, ...counts];
    const bounds = values.flatMap((above) => values.map((below) => above - below));
    return new Zone(values.length, Float64Array.from(bounds));
  }

  least(counter: number): number {
    return 0 - this.bounds[counter + 1]!;
  }

  most(counter: number): number {
    return this.bounds[(counter + 1) * this.size]!;
  }

  /** No zone straddles a counter's bound, or its 0. */
  fills(counters: readonly Counter[]): Fill[] {
    return counters.map(({ bound }, at) =>
      this.least(at) === bound ? 'full' : this.most(at) === 0 ? 'empty' : 'filling',
    );
  }

  /** Where the tick, repeated as often as it can be, leads: a zone for each set of full counters. */
  after(counters: readonly Counter[], { moves, repeats }: Tick): Zone[] {
    const { size, bounds } = this;
    const counts = [false, ...moves.map((move) => move === 'count')];
    const fixed = [0, ...moves.map((move, at) => (move === 'fill' ? counters[at]!.bound : 0))];
    const next = bounds.map((bound, cell) => {
      const [above, below] = [Math.floor(cell / size), cell % size];
      if (counts[above] && counts[below]) return bound;
      if (counts[above]) return repeats ? Infinity : bounds[above * size]! + 1 - fixed[below]!;
      return fixed[above]! + (counts[below] ? bounds[below]! - 1 : -fixed[below]!);
    });
    let zones = [new Zone(size, next)];
    counters.forEach(({ bound }, at) => {
      if (moves[at] !== 'count') return;
      zones = zones
        .flatMap((zone) => [zone.where(at, 1, bound - 1), zone.where(at, bound, bound)])
        .filter((zone) => zone !== undefined);
    });
    return zones;
  }

  /** Gives nothing if no point is left. */
  where(counter: number, least: number, most: number): Zone | undefined {
    return this.limited(counter + 1, 0, most)?.limited(0, counter + 1, -least);
  }

  /** Whether each point of `other` has one here with no heavier burden. */
  covers(other: Zone, slopes: Slopes): boolean {
    const { size, bounds } = this;
    for (let above = 0; above < size; above++) {
      if (slopes[above - 1] === 1) continue;
      for (let below = 0; below < size; below++) {
        const cell = above * size + below;
        if (other.bounds[cell]! > bounds[cell]! && slopes[below - 1] !== -1) return false;
      }
    }
    return true;
  }

  /** What describes the points that it covers. */
  differences(slopes: Slopes): Difference[] {
    return [...this.bounds].flatMap((most, cell) => {
      const [above, below] = [Math.floor(cell / this.size), cell % this.size];
      const isFree = above === below || slopes[above - 1] === 1 || slopes[below - 1] === -1;
      return isFree ? [] : [{ above, below, most }];
    });
  }

  /** One of its points, with light burdens. */
  point(counters: readonly Counter[]): number[] {
    const pinned = counters.reduce<Zone>((zone, { role }, at) => {
      const count = role === 'lasting' ? zone.most(at) : zone.least(at);
      return zone.where(at, count, count)!;
    }, this);
    return counters.map((_, at) => pinned.least(at));
  }

  private limited(above: number, below: number, most: number): Zone | undefined {
    const { size, bounds } = this;
    if (bounds[above * size + below]! <= most) return this;
    if (bounds[below * size + above]! + most < 0) return undefined;
    const next = bounds.map((bound, cell) => {
      const [from, to] = [cell - (cell % size), cell % size];
      return Math.min(bound, bounds[from + above]! + most + bounds[below * size + to]!);
    });
    return new Zone(size, next);
  }
}
