export interface MinimalSet<Item> {
  /** They still clash, and are in the order given. */
  readonly items: readonly Item[];
  /** Whether dropping any one of them was shown to end the clash. */
  readonly isMinimal: boolean;
}

export interface Progress {
  readonly questions: number;
  /** At the least. */
  readonly questionsToCome: number;
  /** How many items are left. */
  readonly kept: number;
}

export interface MinimalSetOptions<Item> {
  /** Items of a lower tier are dropped first. Within a tier, the last are. */
  tierOf?(item: Item): number;
  /** Tries them one by one, since halves would seldom go. */
  readonly mostMatter?: boolean;
  /** Asked before each question. */
  shouldStop?(progress: Progress): boolean;
}

/** Items that could not go all at once. */
interface Stretch<Item> {
  readonly items: readonly Item[];
  /** False where `clashes` could not tell. */
  readonly isProvedToMatter: boolean;
}

/**
 * Shrinks items that clash to a few that still do; more items must never end a clash.
 * `clashes` gives `undefined` when it cannot tell. Halves are dropped, then quarters and so on, for
 * as long as the rest is proved to clash; so questions soon get small, and whenever it stops, what
 * is left clashes.
 */
export async function minimalSet<Item>(
  all: readonly Item[],
  clashes: (items: readonly Item[]) => Promise<boolean | undefined>,
  { tierOf = () => 0, mostMatter, shouldStop }: MinimalSetOptions<Item> = {},
): Promise<MinimalSet<Item>> {
  const kept = new Set(all);
  const toHalve: Stretch<Item>[] = [];
  const undecided: { item: Item; among: number }[] = [];
  let [needed, questions, isStopped] = [0, 0, false];

  function keep(stretch: Stretch<Item>): void {
    if (stretch.items.length > 1) toHalve.push(stretch);
    else if (stretch.isProvedToMatter) needed++;
    else undecided.push({ item: stretch.items[0]!, among: kept.size });
  }

  /** Whether all of them could go. */
  async function drop(items: readonly Item[]): Promise<boolean> {
    const questionsToCome = mostMatter ? all.length - questions : toHalve.length;
    isStopped ||= !!shouldStop?.({ questions, questionsToCome, kept: kept.size });
    if (isStopped) return false;
    questions++;
    const gone = new Set(items);
    const stillClashes = await clashes([...kept].filter((item) => !gone.has(item)));
    if (stillClashes) for (const item of items) kept.delete(item);
    else keep({ items, isProvedToMatter: stillClashes === false });
    return !!stillClashes;
  }

  for (const tier of [...new Set(all.map(tierOf))].sort((a, b) => a - b)) {
    const ofTier = all.filter((item) => tierOf(item) === tier);
    for (const items of mostMatter ? ofTier.reverse().map((item) => [item]) : [ofTier])
      await drop(items);
    for (let stretch; (stretch = toHalve.shift());) {
      const { items, isProvedToMatter } = stretch;
      const middle = Math.ceil(items.length / 2);
      const head = items.slice(0, middle);
      if ((await drop(items.slice(middle))) && isProvedToMatter)
        keep({ items: head, isProvedToMatter });
      else await drop(head);
    }
  }
  // What was too hard among many items may be easy among few.
  for (const { item, among } of undecided.splice(0)) if (kept.size < among) await drop([item]);
  return { items: [...kept], isMinimal: kept.size === needed };
}
