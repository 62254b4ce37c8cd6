export interface MinimalSet<Item> {
  /** They still clash, and are in the order given. */
  readonly items: readonly Item[];
  /** Whether dropping any one of them was shown to end the clash. */
  readonly isMinimal: boolean;
}

export interface Progress {
  readonly questions: number;
  /** An estimate; 0 until there is enough to go by. */
  readonly questionsToCome: number;
}

export interface MinimalSetOptions<Item> {
  /** Items of a lower tier are dropped first. Within a tier, the last are. */
  tierOf?(item: Item): number;
  /** Asked before each question. */
  shouldStop?(progress: Progress): boolean;
}

const ENOUGH_TO_FORECAST = 4;

/**
 * Shrinks items that clash to a few that still do; more items must never end a clash.
 * `clashes` gives `undefined` when it cannot tell. Halves are dropped, then quarters and so on, for
 * as long as the rest is proved to clash; so whenever it stops, what is left clashes.
 */
export async function minimalSet<Item>(
  all: readonly Item[],
  clashes: (items: readonly Item[]) => Promise<boolean | undefined>,
  { tierOf = () => 0, shouldStop }: MinimalSetOptions<Item> = {},
): Promise<MinimalSet<Item>> {
  const kept = new Set(all);
  const undecided: Item[] = [];
  let needed = 0;
  let questions = 0;

  /** Each item that turns out to be needed costs about two questions. */
  function progress(): Progress {
    const settled = all.length - kept.size + needed;
    const toCome = needed < ENOUGH_TO_FORECAST ? 0 : (2 * (kept.size - needed) * needed) / settled;
    return { questions, questionsToCome: toCome };
  }

  /** Whether all of the stretch could go. */
  async function drop(stretch: readonly Item[], isKnownToMatter = false): Promise<boolean> {
    if (stretch.length === 0) return true;
    if (shouldStop?.(progress())) return false;
    let isProvedToMatter = isKnownToMatter;
    if (!isKnownToMatter) {
      const gone = new Set(stretch);
      questions++;
      const stillClashes = await clashes([...kept].filter((item) => !gone.has(item)));
      if (stillClashes) {
        for (const item of stretch) kept.delete(item);
        return true;
      }
      isProvedToMatter = stillClashes === false;
    }
    if (stretch.length === 1) {
      if (isProvedToMatter) needed++;
      else undecided.push(stretch[0]!);
      return false;
    }
    const middle = Math.ceil(stretch.length / 2);
    const isTailGone = await drop(stretch.slice(middle));
    const isHeadGone = await drop(stretch.slice(0, middle), isTailGone && isProvedToMatter);
    return isTailGone && isHeadGone;
  }

  const tiers = [...new Set(all.map(tierOf))].sort((a, b) => a - b);
  for (const tier of tiers) await drop(all.filter((item) => tierOf(item) === tier));
  // What was too hard among many items may be easy among few.
  for (const item of undecided.splice(0)) await drop([item]);
  return { items: [...kept], isMinimal: kept.size === needed };
}
