import type { Net } from './net';
import type { Trap, Traps } from './traps';

/** A place's path and name, around the first index in them. */
interface Position {
  readonly pattern: string;
  readonly index?: number;
}

/**
 * Guesses that a trap about some elements of arrays also holds further along them, and keeps the
 * guesses that do. A row of like cells then takes one round with the solver, not one for each.
 */
export class ShiftedTraps {
  private readonly positions: Position[];
  private readonly placesByPattern = new Map<string, number[]>();

  constructor(
    { system, places }: Net,
    private readonly traps: Traps,
  ) {
    this.positions = places.map(({ automaton, name }, place) => {
      const { path } = system.automata[automaton]!;
      const digits = /\[(\d+)\]/.exec(path)?.[1];
      const pattern = `${path.replace(/\[\d+\]/, '[]')} ${name}`;
      if (digits === undefined) return { pattern };
      if (!this.placesByPattern.has(pattern)) this.placesByPattern.set(pattern, []);
      this.placesByPattern.get(pattern)![Number(digits)] = place;
      return { pattern, index: Number(digits) };
    });
  }

  of(trap: Trap): Trap[] {
    const anchor = trap
      .map((place) => this.positions[place]!)
      .find(({ index }) => index !== undefined);
    if (!anchor) return [];
    return this.placesByPattern.get(anchor.pattern)!.flatMap((_, target) => {
      const shifted = trap.map((place) => this.shift(place, target - anchor.index!));
      const isTrap = shifted.every((place) => place !== undefined) && this.traps.isTrap(shifted);
      return isTrap ? [shifted] : [];
    });
  }

  private shift(place: number, by: number): number | undefined {
    const { pattern, index } = this.positions[place]!;
    if (index === undefined) return place;
    const row = this.placesByPattern.get(pattern)!;
    return row[(((index + by) % row.length) + row.length) % row.length];
  }
}
