import { Pacer } from '../search/pacer';
import type { Move, Net, Transition } from './net';

/** While `place` is marked, none of `rivals` is. A place that is never marked is its own rival. */
export interface Exclusion {
  readonly place: number;
  readonly rivals: readonly number[];
}

/** The table takes the square of this in bits. */
const MOST_PLACES = 6_000;

/**
 * Reachability for pairs of places. It finds at once what would take a trap, and a round with the
 * solver, for each pair. The last pass changes nothing, and so rechecks that all are inductive.
 */
export async function findExclusions(net: Net, signal: AbortSignal): Promise<Exclusion[]> {
  if (net.places.length > MOST_PLACES) return [];
  const pacer = new Pacer(signal);
  const pairs = new Pairs(net);
  for (let before = -1; pairs.count > before;) {
    before = pairs.count;
    for (const transition of net.transitions) {
      if (pacer.isDue && !(await pacer.pause())) return [];
      pairs.fire(transition);
    }
  }

  return net.places.flatMap(({ automaton }, place) => {
    if (!pairs.has(place, place)) return [{ place, rivals: [place] }];
    const rivals: number[] = [];
    for (let other = net.placesOf[automaton]!.at(-1)! + 1; other < net.places.length; other++)
      if (!pairs.has(place, other) && pairs.has(other, other)) rivals.push(other);
    return rivals.length > 0 ? [{ place, rivals }] : [];
  });
}

/** The pairs of places that may be marked together. A place that may be marked pairs with itself. */
class Pairs {
  count = 0;
  private readonly rows: Int32Array[];
  private readonly bystanders: Int32Array;
  private readonly besidePart: Int32Array;

  constructor(private readonly net: Net) {
    const row = (): Int32Array => new Int32Array((net.places.length + 31) >> 5);
    this.rows = net.places.map(row);
    [this.bystanders, this.besidePart] = [row(), row()];
    for (const one of net.initial) for (const other of net.initial) this.add(one, other);
  }

  has(one: number, other: number): boolean {
    return ((this.rows[one]![other >> 5]! >> (other & 31)) & 1) === 1;
  }

  fire({ parts }: Transition): void {
    const { rows, bystanders, besidePart, net } = this;
    // A place can stay marked through the step only if it pairs with a source of every part.
    bystanders.fill(-1);
    for (const moves of parts) {
      besidePart.fill(0);
      for (const { from } of moves)
        rows[from]!.forEach((bits, word) => (besidePart[word]! |= bits));
      besidePart.forEach((bits, word) => (bystanders[word]! &= bits));
    }
    const isPossible = ({ from }: Move): boolean =>
      ((bystanders[from >> 5]! >> (from & 31)) & 1) === 1;
    const possible = parts.map((moves) => moves.filter(isPossible));
    if (possible.some((moves) => moves.length === 0)) return;
    for (const [{ from }] of possible as [Move][]) {
      for (const place of net.placesOf[net.places[from]!.automaton]!)
        bystanders[place >> 5]! &= ~(1 << (place & 31));
    }

    const everyMove = possible.flat();
    for (const { from, to } of everyMove) {
      if (from === to) continue;
      this.add(to, to);
      const [old, next] = [rows[from]!, rows[to]!];
      for (let word = 0; word < old.length; word++) {
        for (let bits = old[word]! & bystanders[word]! & ~next[word]!; bits !== 0; bits &= bits - 1)
          this.add(to, word * 32 + 31 - Math.clz32(bits & -bits));
      }
      // Two places of one automaton never pair, so this joins only moves of different parts.
      for (const other of everyMove)
        if (other.from !== from && this.has(from, other.from)) this.add(to, other.to);
    }
  }

  private add(one: number, other: number): void {
    if (this.has(one, other)) return;
    this.rows[one]![other >> 5]! |= 1 << (other & 31);
    this.rows[other]![one >> 5]! |= 1 << (one & 31);
    this.count++;
  }
}
