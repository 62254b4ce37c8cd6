import { type Exact, exactKey } from '@core/model/exact';
import type { State, System } from '@core/behavior/system';

/** Where a location or a value sits in a packed state. */
interface Field {
  readonly word: number;
  readonly shift: number;
  readonly mask: number;
  /** Subtracted from a value. Absent where values are too many to pack, and are numbered instead. */
  readonly low?: number;
}

const WORD_BITS = 31;

/** A set of states, packed into bits and numbered in the order of their arrival. */
export class StateStore {
  size = 0;
  /** How many 32-bit words a state takes. */
  readonly words: number;
  private readonly locationFields: Field[];
  private readonly valueFields: Field[];
  private pool: Int32Array;
  /** Open addressing; holds a state's number plus one. */
  private table = new Int32Array(1024);
  private readonly numbers = new Map<number | string, number>();
  private readonly numbered: Exact[] = [];

  constructor({ automata, variables }: System) {
    let [word, used] = [0, 0];
    const field = (values: number, low?: number): Field => {
      const bits = Math.min(WORD_BITS, Math.ceil(Math.log2(Math.max(values, 1))));
      if (used + bits > WORD_BITS) [word, used] = [word + 1, 0];
      used += bits;
      return { word, shift: used - bits, mask: 2 ** bits - 1, low };
    };
    this.locationFields = automata.map(({ locations }) => field(locations.length, 0));
    this.valueFields = variables.map(({ low, high }) =>
      typeof low === 'number' && typeof high === 'number' && high - low < 2 ** 24
        ? field(high - low + 1, low)
        : field(Infinity),
    );
    this.words = word + 1;
    this.pool = new Int32Array(this.words * 64);
  }

  /** Starts the next state as a copy of a stored one. `put…` then change it, and `add` ends it. */
  draft(from: number): void {
    const { words, size } = this;
    if ((size + 1) * words > this.pool.length) {
      const larger = new Int32Array(this.pool.length * 2);
      larger.set(this.pool);
      this.pool = larger;
    }
    for (let at = 0; at < words; at++) this.pool[size * words + at] = this.pool[from * words + at]!;
  }

  putLocation(automaton: number, location: number): void {
    this.put(this.locationFields[automaton]!, location);
  }

  putValue(variable: number, value: Exact): void {
    const field = this.valueFields[variable]!;
    this.put(field, field.low === undefined ? this.numberOf(value) : Number(value) - field.low);
  }

  /** The number of the stored state that equals the draft, or -1. */
  find(): number {
    return this.table[this.slotOf(this.size)]! - 1;
  }

  /** Whether the draft was new. */
  add(): boolean {
    const slot = this.slotOf(this.size);
    if (this.table[slot] !== 0) return false;
    this.table[slot] = ++this.size;
    if (this.size * 2 > this.table.length) {
      this.table = new Int32Array(this.table.length * 4);
      for (let state = 0; state < this.size; state++) this.table[this.slotOf(state)] = state + 1;
    }
    return true;
  }

  read(state: number, into: { locations: number[]; values: Exact[] }): State {
    const { pool, locationFields, valueFields } = this;
    const start = state * this.words;
    for (let at = 0; at < locationFields.length; at++) {
      const { word, shift, mask } = locationFields[at]!;
      into.locations[at] = (pool[start + word]! >> shift) & mask;
    }
    for (let at = 0; at < valueFields.length; at++) {
      const { word, shift, mask, low } = valueFields[at]!;
      const bits = (pool[start + word]! >> shift) & mask;
      into.values[at] = low === undefined ? this.numbered[bits]! : bits + low;
    }
    return into;
  }

  private put({ word, shift, mask }: Field, bits: number): void {
    const at = this.size * this.words + word;
    this.pool[at] = (this.pool[at]! & ~(mask << shift)) | (bits << shift);
  }

  private numberOf(value: Exact): number {
    const key = exactKey(value);
    if (!this.numbers.has(key)) this.numbers.set(key, this.numbered.push(value) - 1);
    return this.numbers.get(key)!;
  }

  /** The slot that holds a state equal to this one, or the free slot where it belongs. */
  private slotOf(state: number): number {
    const { pool, words, table } = this;
    const start = state * words;
    let hash = 0;
    for (let at = 0; at < words; at++) {
      hash = Math.imul(hash ^ pool[start + at]!, 0x9e3779b1);
      hash ^= hash >>> 15;
    }
    for (let slot = hash & (table.length - 1); ; slot = (slot + 1) & (table.length - 1)) {
      if (table[slot] === 0) return slot;
      const other = (table[slot]! - 1) * words;
      let at = 0;
      while (at < words && pool[start + at] === pool[other + at]) at++;
      if (at === words) return slot;
    }
  }
}
