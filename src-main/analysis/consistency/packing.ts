import { Random } from '../generate/random';

export interface Item {
  /** One for each dimension. */
  readonly sizes: readonly number[];
  /** The indices of the bins that may take it; never empty. */
  readonly bins: readonly number[];
}

const MOST_STEPS = 3_000;
/** Every way to share so many items between two bins is tried. */
const MOST_SHARED = 9;
const ROUNDING = 1e-9;

/**
 * A bin for each item, so that none is overfull. It shares out the items of an overfull bin and
 * another afresh, again and again, and so may miss a packing that exists.
 */
export function pack(
  items: readonly Item[],
  capacities: readonly (readonly number[])[],
): number[] | undefined {
  const total = (rows: readonly (readonly number[])[], dimension: number): number =>
    rows.reduce((sum, row) => sum + row[dimension]!, 0);
  const sizes = items.map((item) => item.sizes);
  const isHopeless = capacities[0]!.some(
    (_, dimension) => total(sizes, dimension) > total(capacities, dimension) + ROUNDING,
  );
  return isHopeless ? undefined : new Packing(items, capacities).improve();
}

class Packing {
  private readonly random = new Random(1);
  private readonly places: number[] = [];
  /** By bin and dimension; below zero where it is overfull. */
  private readonly room: number[][];

  constructor(
    private readonly items: readonly Item[],
    capacities: readonly (readonly number[])[],
  ) {
    this.room = capacities.map((row) => [...row]);
    const largestFirst = [...items.keys()].sort(
      (a, b) => items[b]!.sizes[0]! - items[a]!.sizes[0]!,
    );
    for (const item of largestFirst) {
      const roomiest = items[item]!.bins.reduce((best, bin) =>
        this.room[bin]![0]! > this.room[best]![0]! ? bin : best,
      );
      this.places[item] = roomiest;
      this.load(item, 1);
    }
  }

  improve(): number[] | undefined {
    const { items, places, random, room } = this;
    for (let step = 0; step < MOST_STEPS; step++) {
      const overfull = [...room.keys()].filter((bin) => this.excess(bin) > ROUNDING);
      if (overfull.length === 0) return places;
      // Other pairs are shared out too, which moves the spare room about.
      const first = step % 2 === 0 ? random.pick(overfull) : random.between(0, room.length - 1);
      const second = random.between(0, room.length - 1);
      const movable = [...items.keys()].filter(
        (item) =>
          (places[item] === first && items[item]!.bins.includes(second)) ||
          (places[item] === second && items[item]!.bins.includes(first)),
      );
      if (first !== second) this.share(random.sample(movable, MOST_SHARED), first, second);
    }
    return undefined;
  }

  /** Goes through the ways in Gray code, one move each, and takes one of the best at random. */
  private share(movable: readonly number[], first: number, second: number): void {
    const move = (item: number): void => {
      this.load(item, -1);
      this.places[item] = first + second - this.places[item]!;
      this.load(item, 1);
    };
    let [moved, least, best] = [0, this.excess(first) + this.excess(second), [0]];
    for (let way = 1; way < 1 << movable.length; way++) {
      const bit = way & -way;
      move(movable[31 - Math.clz32(bit)]!);
      moved ^= bit;
      const excess = this.excess(first) + this.excess(second);
      if (excess < least - ROUNDING) [least, best] = [excess, [moved]];
      else if (excess <= least + ROUNDING) best.push(moved);
    }
    const wrong = moved ^ this.random.pick(best);
    movable.filter((_, at) => wrong & (1 << at)).forEach(move);
  }

  private load(item: number, sign: 1 | -1): void {
    const room = this.room[this.places[item]!]!;
    this.items[item]!.sizes.forEach((size, dimension) => (room[dimension]! -= sign * size));
  }

  private excess(bin: number): number {
    return this.room[bin]!.reduce((sum, left) => (left < 0 ? sum - left : sum), 0);
  }
}
