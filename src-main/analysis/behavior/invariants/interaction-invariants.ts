import type { ProofCache } from '../proof-cache';
import type { Weights } from './balance';
import { type Exclusion, findExclusions } from './exclusions';
import { LinearInvariants } from './linear-invariants';
import type { Net } from './net';
import { ShiftedTraps } from './shifted-traps';
import { type Trap, Traps } from './traps';

/** Past this many pairs, an exclusion is given to the solver only once a candidate breaks it. */
const MOST_PAIRS = 60_000;

/** The invariants that relate automata. Each is checked against the net as it comes in. */
export class InteractionInvariants {
  readonly linear: readonly Weights[];
  readonly traps: Trap[] = [];
  readonly exclusions: Exclusion[] = [];
  /** How many came from an earlier analysis. */
  readonly reused: number;
  private readonly known = new Set<string>();
  private spareExclusions?: Set<Exclusion>;
  private finder?: Traps;
  private shifter?: ShiftedTraps;

  constructor(
    readonly net: Net,
    private readonly cache: ProofCache,
  ) {
    const recalled = cache.recall(net);
    const linear = new LinearInvariants(net);
    const isInvariant = (weights: Weights): boolean => linear.isInvariant(weights);
    const kept = recalled.linear.filter(isInvariant);
    // More demands allow no new invariant, so a basis that meets them is still one.
    const isStillBasis =
      kept.length === recalled.linear.length &&
      recalled.demandKeys?.every((key) => linear.demandKeys.has(key));
    const basis = isStillBasis ? kept : linear.basis();
    // Part of a basis that is as long as the new one says the same, and keeps old proofs valid.
    this.linear = kept.length >= basis.length ? kept : basis.filter(isInvariant);
    this.admit(recalled.traps);
    this.reused = this.traps.length + (this.linear === kept ? kept.length : 0);
    cache.keep(net, { linear: this.linear, traps: this.traps, demandKeys: [...linear.demandKeys] });
  }

  /** Whether this added any. */
  async addExclusions(signal: AbortSignal): Promise<boolean> {
    if (this.spareExclusions) return false;
    const found = await findExclusions(this.net, signal);
    const isFew = found.reduce((pairs, { rivals }) => pairs + rivals.length, 0) <= MOST_PAIRS;
    this.spareExclusions = new Set(isFew ? [] : found);
    if (isFew) this.exclusions.push(...found);
    this.cache.hadExclusions = found.length > 0;
    return found.length > 0;
  }

  /** Adds invariants that this marking breaks, and tells whether there were any. */
  refute(marked: readonly number[]): boolean {
    const set = new Set(marked);
    const broken = [...(this.spareExclusions ?? [])].filter(
      ({ place, rivals }) => set.has(place) && rivals.some((rival) => set.has(rival)),
    );
    for (const exclusion of broken) this.spareExclusions!.delete(exclusion);
    this.exclusions.push(...broken);
    return broken.length > 0 || this.addEmptyTraps(set);
  }

  private addEmptyTraps(marked: ReadonlySet<number>): boolean {
    const { net } = this;
    const finder = (this.finder ??= new Traps(net));
    const empty = [...net.places.keys()].filter((at) => !marked.has(at));
    const found = this.admit(finder.within(empty));
    const shortest = found.toSorted((one, other) => one.length - other.length).slice(0, 4);
    const shifted = shortest
      .filter((trap) => trap.length <= 100)
      .flatMap((trap) => (this.shifter ??= new ShiftedTraps(net, finder)).of(trap));
    this.admit(shifted);
    return found.length > 0;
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
