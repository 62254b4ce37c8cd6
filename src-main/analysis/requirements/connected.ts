/** Splits items into the smallest groups that share no key. Both keep their order. */
export function connected<Item, Key>(
  items: readonly Item[],
  keysOf: (item: Item) => Iterable<Key>,
): Item[][] {
  const leaders = items.map((_, at) => at);
  const leaderOf = (start: number): number => {
    let at = start;
    while (leaders[at] !== at) at = leaders[at] = leaders[leaders[at]!]!;
    return at;
  };
  const holders = new Map<Key, number>();
  items.forEach((item, at) => {
    for (const key of keysOf(item)) {
      leaders[leaderOf(at)] = leaderOf(holders.get(key) ?? at);
      holders.set(key, at);
    }
  });
  const groups = new Map<number, Item[]>();
  items.forEach((item, at) => {
    if (!groups.has(leaderOf(at))) groups.set(leaderOf(at), []);
    groups.get(leaderOf(at))!.push(item);
  });
  return [...groups.values()];
}
