import FlatQueue from 'flatqueue';
import { addWeight, type Change, changeBy, isSmall, UNKNOWN, type Weights } from './balance';
import type { Net } from './net';

/** Elimination gives up on an invariant rather than write more weights than this for it. */
const MOST_WORK = 5_000_000;

/**
 * What the state equation says of markings and variables once the firing counts are eliminated:
 * weighted sums that no step changes. Initial places weigh nothing.
 */
export class LinearInvariants {
  /** Each is a sum that the weights of an invariant bring to zero. */
  private readonly demands: Weights[] = [];
  readonly demandKeys = new Set<string>();
  private readonly demandsOn = new Map<number, Weights[]>();

  constructor(private readonly net: Net) {
    for (const demand of demandsOf(net)) {
      const key = [...demand].join();
      if (demand.size === 0 || this.demandKeys.has(key)) continue;
      this.demandKeys.add(key);
      this.demands.push(demand);
      for (const column of demand.keys()) {
        if (!this.demandsOn.has(column)) this.demandsOn.set(column, []);
        this.demandsOn.get(column)!.push(demand);
      }
    }
  }

  isInvariant(weights: Weights): boolean {
    const touched = new Set([...weights.keys()].flatMap((at) => this.demandsOn.get(at) ?? []));
    return [...touched].every((demand) => product(weights, demand) === 0);
  }

  /** A basis, kept sparse by eliminating the columns that occur least first. */
  basis(): Weights[] {
    const { places, initial, unfolded, system } = this.net;
    const columns = [
      ...[...places.keys()].filter((place) => initial[places[place]!.automaton] !== place),
      ...[...system.variables.keys()].flatMap((at) => (unfolded.has(at) ? [] : places.length + at)),
    ];
    const rows = new Map(
      columns.map((column): [number, Row] => [
        column,
        { weights: new Map([[column, 1]]), residue: new Map(), isDropped: false },
      ]),
    );
    const holders = this.demands.map((demand, number) => {
      const held = [...demand.keys()].flatMap((column) => rows.get(column) ?? []);
      for (const [column, amount] of demand) rows.get(column)?.residue.set(number, amount);
      return new Set(held);
    });
    eliminate([...rows.values()], holders);
    return [...rows.values()].flatMap(({ weights, isDropped }) => (isDropped ? [] : [weights]));
  }
}

/** A candidate, with what it leaves of each demand that it does not meet yet. */
interface Row {
  readonly weights: Weights;
  readonly residue: Weights;
  isDropped: boolean;
}

/** All moves of a part must change the sum alike, and the parts' changes must cancel. */
function* demandsOf(net: Net): Generator<Weights> {
  for (const { parts } of net.transitions) {
    const total: Change = new Map();
    for (const moves of parts) {
      const changes = moves.map((move) => changeBy(net, move));
      for (const change of changes) {
        for (const column of change.get(UNKNOWN)?.keys() ?? []) yield new Map([[column, 1]]);
        change.delete(UNKNOWN);
      }
      const [first, ...others] = changes;
      for (const other of others) yield* addChange(other, first!, -1).values();
      addChange(total, first!, 1);
    }
    yield* total.values();
  }
}

function addChange(sum: Change, added: Change, factor: number): Change {
  for (const [key, weights] of added) {
    if (!sum.has(key)) sum.set(key, new Map());
    for (const [column, amount] of weights) addWeight(sum.get(key)!, column, factor * amount);
  }
  return sum;
}

/** Uses up one row to meet each demand. Dropping more rows loses invariants, and invents none. */
function eliminate(rows: readonly Row[], holders: readonly Set<Row>[]): void {
  const cost = ({ weights, residue }: Row): number => weights.size + residue.size;
  const queue = new FlatQueue<Row>();
  for (const row of rows) queue.push(row, cost(row));
  let work = 0;

  while (queue.length > 0) {
    const queuedAt = queue.peekValue();
    const pivot = queue.pop()!;
    if (pivot.isDropped || pivot.residue.size === 0 || queuedAt !== cost(pivot)) continue;
    const demand = [...pivot.residue.keys()].reduce((best, other) =>
      holders[other]!.size < holders[best]!.size ? other : best,
    );
    drop(pivot, holders);
    work += cost(pivot) * holders[demand]!.size;
    for (const row of work < MOST_WORK ? [...holders[demand]!] : []) {
      cancel(row, pivot, demand, holders);
      queue.push(row, cost(row));
    }
  }
}

function cancel(row: Row, pivot: Row, demand: number, holders: readonly Set<Row>[]): void {
  const [own, theirs] = [row.residue.get(demand)!, pivot.residue.get(demand)!];
  const divisor = gcd(own, theirs) * Math.sign(theirs);
  const [scale, factor] = [theirs / divisor, -own / divisor];
  let isExact = true;
  for (const side of ['weights', 'residue'] as const) {
    const target = row[side];
    if (scale !== 1) for (const [key, amount] of target) target.set(key, amount * scale);
    for (const [key, amount] of pivot[side]) addWeight(target, key, amount * factor);
    for (const key of (scale === 1 ? pivot[side] : target).keys())
      isExact &&= isSmall(target.get(key) ?? 0);
  }
  for (const other of pivot.residue.keys()) {
    if (row.residue.has(other)) holders[other]!.add(row);
    else holders[other]!.delete(row);
  }
  if (!isExact) drop(row, holders);
}

function drop(row: Row, holders: readonly Set<Row>[]): void {
  row.isDropped = true;
  for (const demand of row.residue.keys()) holders[demand]!.delete(row);
}

function product(one: Weights, other: Weights): number {
  if (one.size > other.size) return product(other, one);
  let sum = 0;
  for (const [column, weight] of one) sum += weight * (other.get(column) ?? 0);
  return sum;
}

export function gcd(one: number, other: number): number {
  return other === 0 ? Math.abs(one) : gcd(other, one % other);
}
