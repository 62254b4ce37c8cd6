/** The items whose title holds every word of the query: at its start first, then at a word's. */
export function rankMatches<Item extends { readonly title: string; readonly detail?: string }>(
  items: readonly Item[],
  query: string,
): Item[] {
  const words = query.toLowerCase().split(/\s+/).filter(Boolean);
  const rankOf = ({ title, detail = '' }: Item): number => {
    const text = `${title} ${detail}`.toLowerCase();
    if (!words.every((word) => text.includes(word))) return Infinity;
    if (text.startsWith(words.join(' '))) return 0;
    return words.every((word) => ` ${text}`.includes(` ${word}`)) ? 1 : 2;
  };
  return items
    .map((item) => ({ item, rank: rankOf(item) }))
    .filter(({ rank }) => rank < Infinity)
    .sort((a, b) => a.rank - b.rank)
    .map(({ item }) => item);
}
