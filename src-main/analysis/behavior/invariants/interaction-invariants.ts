import type { ProofCache } from '../proof-cache';
import type { Weights } from './balance';
import { LinearInvariants } from './linear-invariants';
import type { Net } from './net';
import { ShiftedTraps } from './shifted-traps';
import { type Trap, Traps } from './traps';

/** The invariants that relate automata. Each is checked against the net as it comes in. */
export class InteractionInvariants {
  readonly linear: readonly Weights[];
  readonly traps: Trap[] = [];
  /** How many came from an earlier analysis. */
  readonly reused: number;
  private readonly known = new Set<string>();
  private finder?: Traps;
  private shifter?: ShiftedTraps;

  constructor(
    readonly net: Net,
    cache: ProofCache,
  ) {
    const recalled = cache.recall(net);
    const linear = new LinearInvariants(net);
    const isInvariant = (weights: Weights): boolean => linear.isInvariant(weights);
    const [kept, basis] = [recalled.linear.filter(isInvariant), linear.basis()];
    // Part of a basis that is as long as the new one says the same, and keeps old proofs valid.
    this.linear = kept.length >= basis.length ? kept : basis.filter(isInvariant);
    this.admit(recalled.traps);
    this.reused = this.traps.length + (this.linear === kept ? kept.length : 0);
    cache.keep(net, this.linear, this.traps);
  }

  /** Adds and returns traps that this marking leaves empty, if there are any. */
  refute(marked: readonly number[]): Trap[] {
    const { net } = this;
    const finder = (this.finder ??= new Traps(net));
    const empty = [...net.places.keys()].filter((at) => marked[net.places[at]!.automaton] !== at);
    const found = this.admit(finder.within(empty));
    const shortest = found.toSorted((one, other) => one.length - other.length).slice(0, 4);
    const shifted = shortest
      .filter((trap) => trap.length <= 100)
      .flatMap((trap) => (this.shifter ??= new ShiftedTraps(net, finder)).of(trap));
    return [...found, ...this.admit(shifted)];
  }

  private admit(offered: readonly Trap[]): Trap[] {
    return offered.filter((trap) => {
      const key = trap.toSorted((one, other) => one - other).join();
      if (this.known.has(key) || !(this.finder ??= new Traps(this.net)).isTrap(trap)) return false;
      this.known.add(key);
      return this.traps.push(trap);
    });
  }
}
