import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { mersenne } from 'pure-rand/generator/mersenne';

export class Dice {
  private readonly source;

  constructor(seed: number) {
    this.source = mersenne(seed);
  }

  between(least: number, most: number) {
    return uniformInt(this.source, least, most);
  }

  chance(share: number) {
    return this.between(0, 999) < share * 1000;
  }

  /** Undefined when there is nothing to pick. */
  pick<T>(items: readonly T[]): T {
    return items[this.between(0, Math.max(0, items.length - 1))];
  }

  shuffle<T>(items: readonly T[]): T[] {
    const keyed = items.map((item) => ({ item, key: this.between(0, 1e9) }));
    return keyed.sort((a, b) => a.key - b.key).map(({ item }) => item);
  }
}
