import { add, and, compare, ite, or, type Term, ZERO } from '../../smt/term';

/** One additive field of a consumer: how much it takes, and when from which provider. */
export interface Draw<Provider> {
  readonly amount: Term;
  readonly links: ReadonlyMap<Provider, Term>;
}

/** Each pool costs a term for every consumer. */
const MOST_POOLS = 50;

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
    return compare(add(demand), '<=', add(supply));
  });
  return and(limits);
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
