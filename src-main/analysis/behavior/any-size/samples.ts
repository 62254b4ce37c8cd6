import { type Formula, holds } from '@core/behavior/formula';
import type { State } from '@core/behavior/system';
import { type Cube, placed } from './cube';
import { embeddingsOf } from './embeddings';
import { bitsOf, type Stage } from './stage';
import type { Work } from './work';

/** States that no invariant can exclude. A guess that has one of them is not worth trying. */
export class Samples {
  readonly explored: Sample[] = [];
  private readonly learned = new Map<Stage, Sample>();

  addExplored(stage: Stage, states: readonly State[]): void {
    this.explored.push(new Sample(stage, states));
  }

  learn(stage: Stage, state: State): void {
    const known = this.learned.get(stage)?.states ?? [];
    this.learned.set(stage, new Sample(stage, [...known, state]));
  }

  /** One that is in the cube, cut down to the cube's elements. */
  stateIn(cube: Cube, work: Work): State | undefined {
    for (const sample of [...this.explored, ...this.learned.values()]) {
      const state = sample.stateIn(cube, work);
      if (state) return state;
    }
    return undefined;
  }
}

/** States of one stage. A set of them has one bit for each. */
class Sample {
  private readonly words: number;
  /** By cell and mask; nothing if no state has such a value. */
  private readonly sets = new Map<number, Map<bigint, Int32Array | undefined>>();

  constructor(
    readonly stage: Stage,
    readonly states: readonly State[],
  ) {
    this.words = Math.ceil(states.length / 32);
  }

  stateIn(cube: Cube, work: Work): State | undefined {
    const { stage } = this;
    const occurs = (cell: number, mask: bigint): boolean => this.having(cell, mask) !== undefined;
    for (const embedding of embeddingsOf(cube, stage, work, occurs)) {
      const { masks, facts } = placed(cube, stage, embedding);
      work.budget.spend(1 + this.words / (facts.length > 0 ? 1 : 100));
      const sets = [...masks].map(([cell, mask]) => this.having(cell, mask)!);
      const state = this.firstInAll(sets, facts);
      if (state) return cube.stage.partOf(state, stage, embedding);
    }
    return undefined;
  }

  private firstInAll(sets: readonly Int32Array[], facts: readonly Formula[]): State | undefined {
    for (let word = 0; word < this.words; word++) {
      let bits = -1;
      for (let at = 0; at < sets.length && bits !== 0; at++) bits &= sets[at]![word]!;
      for (; bits !== 0; bits &= bits - 1) {
        const state = this.states[word * 32 + 31 - Math.clz32(bits & -bits)];
        if (state && facts.every((fact) => holds(fact, state))) return state;
      }
    }
    return undefined;
  }

  private having(cell: number, mask: bigint): Int32Array | undefined {
    if (!this.sets.has(cell)) this.sets.set(cell, this.setsByValue(cell));
    const known = this.sets.get(cell)!;
    if (!known.has(mask)) {
      const [first, ...rest] = bitsOf(mask).flatMap((bit) => known.get(1n << BigInt(bit)) ?? []);
      const union = first?.slice();
      for (const set of rest)
        for (let word = 0; word < this.words; word++) union![word]! |= set[word]!;
      known.set(mask, union);
    }
    return known.get(mask);
  }

  private setsByValue(cell: number): Map<bigint, Int32Array> {
    const { stage, states } = this;
    const low = stage.lowOf(cell);
    const sets: Int32Array[] = [];
    for (let at = 0; at < states.length; at++) {
      const bit = (stage.valueAt(cell, states[at]!) as number) - low;
      (sets[bit] ??= new Int32Array(this.words))[at >> 5]! |= 1 << (at & 31);
    }
    return new Map(sets.flatMap((set, bit) => [[1n << BigInt(bit), set] as const]));
  }
}
