import Fraction from 'fraction.js';
import {
  add,
  and,
  compare,
  ite,
  multiply,
  numeral,
  ONE,
  or,
  type Term,
  ZERO,
} from '../../smt/term';

/** One additive field of a consumer: how much it takes, and when from which provider. */
export interface Draw<Provider> {
  readonly amount: Term;
  readonly links: ReadonlyMap<Provider, Term>;
}

/** Each pool costs a term for every consumer. */
const MOST_POOLS = 50;
/** Smaller pieces leave so little of a provider unused that the totals nearly tell. */
const MOST_PIECES = 4;
/** Counting costs a term for every pair of a consumer and a provider. */
const MOST_PAIRS = 5_000;

/**
 * Says that the consumers confined to a set of providers take no more than these offer together.
 * That follows from each provider's own balance, but a solver finds it out only by trying every mapping.
 */
export function pooledCapacity<Provider>(
  draws: readonly Draw<Provider>[],
  supplyOf: (provider: Provider) => Term,
): Term {
  const limits = poolsOf(draws).map((pool) => {
    const confined = draws.filter(({ links }) =>
      [...links.keys()].every((provider) => pool.has(provider)),
    );
    const demand = confined.map(({ amount, links }) => ite(or([...links.values()]), amount, ZERO));
    const supply = [...pool].map(supplyOf).map((term) => ite(compare(term, '<', ZERO), ZERO, term));
    const counted = confined.length * pool.size <= MOST_PAIRS ? headCounts(demand, supply) : [];
    return and([compare(add(demand), '<=', add(supply)), ...counted]);
  });
  return and(limits);
}

/** No provider takes more than `most` consumers if it has no room for one more of their size. */
function headCounts(demand: readonly Term[], supply: readonly Term[]): Term[] {
  const whole = (count: number): Term => numeral(new Fraction(count));
  const counts: Term[] = [];
  for (let most = 1; most <= MOST_PIECES && most * supply.length < demand.length; most++) {
    const large = demand.map((amount) => {
      const oneMore = multiply(whole(most + 1), amount);
      return ite(and(supply.map((room) => compare(room, '<', oneMore))), ONE, ZERO);
    });
    counts.push(compare(add(large), '<=', whole(most * supply.length)));
  }
  return counts;
}

/** The sets that consumers choose from, and the unions of those that overlap. */
function poolsOf<Provider>(draws: readonly Draw<Provider>[]): ReadonlySet<Provider>[] {
  const pools: Set<Provider>[] = [];
  const note = (pool: Set<Provider>): void => {
    const isSame = (other: Set<Provider>): boolean =>
      other.size === pool.size && [...pool].every((provider) => other.has(provider));
    if (pools.length < MOST_POOLS && !pools.some(isSame)) pools.push(pool);
  };
  const choices = draws.filter(({ links }) => links.size > 1).map(({ links }) => [...links.keys()]);
  const unions = new Map<Provider, Set<Provider>>();
  for (const choice of choices) {
    const union = new Set(choice.flatMap((provider) => [...(unions.get(provider) ?? [provider])]));
    for (const provider of union) unions.set(provider, union);
  }
  for (const union of new Set(unions.values())) note(union);
  for (const choice of choices) note(new Set(choice));
  return pools;
}
