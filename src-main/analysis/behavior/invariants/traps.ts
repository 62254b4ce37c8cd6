import type { Move, Net, Transition } from './net';

/** Places of which one is marked at first, and which no step can leave all empty. */
export type Trap = readonly number[];

/** A move out of a place, with the transition that it belongs to. */
interface Exit {
  readonly transition: Transition;
  readonly move: Move;
}

/** Finds and checks the traps of one net. */
export class Traps {
  private readonly exits: Exit[][];
  /** By place: the transitions that can put a token there. */
  private readonly feeders: Set<Transition>[];

  constructor(private readonly net: Net) {
    this.exits = net.places.map(() => []);
    this.feeders = net.places.map(() => new Set());
    for (const transition of net.transitions) {
      for (const part of transition.parts) {
        for (const move of part) {
          if (move.from !== move.to) this.exits[move.from]!.push({ transition, move });
          this.feeders[move.to]!.add(transition);
        }
      }
    }
  }

  isTrap(places: Trap): boolean {
    const set = new Set(places);
    return (
      places.some((place) => this.isInitial(place)) &&
      places.every((place) => this.exits[place]!.every((exit) => refills(exit, set)))
    );
  }

  /** Small traps among these places. If there is none at all, the list is empty. */
  within(places: Iterable<number>): Trap[] {
    const largest = this.largestWithin(places);
    const covered = new Set<number>();
    const traps: Trap[] = [];
    let room = 8 * this.net.places.length;
    for (const seed of largest) {
      if (!this.isInitial(seed) || covered.has(seed) || room < 0) continue;
      const trap = this.shrunk(this.grownFrom(seed, largest));
      for (const place of trap) covered.add(place);
      traps.push(trap);
      room -= trap.length;
    }
    return traps;
  }

  private isInitial(place: number): boolean {
    return this.net.initial[this.net.places[place]!.automaton] === place;
  }

  /** Drops each place that a step can empty without marking another, until none is left to drop. */
  private largestWithin(places: Iterable<number>): Set<number> {
    const kept = new Set(places);
    const doubted = new Set<Transition>();
    for (const place of kept) for (const exit of this.exits[place]!) doubted.add(exit.transition);
    for (const transition of doubted) {
      doubted.delete(transition);
      if (transition.parts.some((part) => endsIn(part, kept))) continue;
      for (const { from, to } of transition.parts.flat()) {
        if (kept.has(to) || !kept.delete(from)) continue;
        for (const feeder of this.feeders[from]!) doubted.add(feeder);
      }
    }
    return kept;
  }

  private grownFrom(seed: number, largest: ReadonlySet<number>): Set<number> {
    const trap = new Set([seed]);
    for (const place of trap) {
      for (const exit of this.exits[place]!) {
        if (refills(exit, trap)) continue;
        const own = largest.has(exit.move.to) ? [exit.move] : undefined;
        const refill = own ?? exit.transition.parts.find((part) => endsIn(part, largest))!;
        for (const { to } of refill) trap.add(to);
      }
    }
    return trap;
  }

  /** A smaller trap says more. Large ones are left as they are, since this is quadratic. */
  private shrunk(grown: Set<number>): Trap {
    let trap = [...grown];
    for (const place of grown.size <= 40 ? trap.toReversed() : []) {
      if (!trap.includes(place)) continue;
      const smaller = [...this.largestWithin(trap.filter((other) => other !== place))];
      if (smaller.some((other) => this.isInitial(other))) trap = smaller;
    }
    return trap.sort((one, other) => one - other);
  }
}

function refills({ transition, move }: Exit, places: ReadonlySet<number>): boolean {
  return places.has(move.to) || transition.parts.some((part) => endsIn(part, places));
}

function endsIn(part: readonly Move[], places: ReadonlySet<number>): boolean {
  return part.every(({ to }) => places.has(to));
}
