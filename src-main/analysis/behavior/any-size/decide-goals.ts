import { type Family, SMALL_SIZE } from './family';
import type { Solving } from './free-state';
import { AnySizeProver, type Attempt, type Failure } from './prover';
import { SmallSizes } from './small-sizes';

export type Verdict =
  | Extract<Attempt, { verdict: 'holds' }>
  | (Failure & { readonly isSmallest: boolean })
  /** No size up to `safeUpTo` fails. */
  | { readonly verdict: 'unknown'; readonly reason: string; readonly safeUpTo: number };

export interface FamilyVerdicts {
  /** By key. A deadlock has one only if it was found. */
  readonly verdicts: ReadonlyMap<string, Verdict>;
  /** The keys of the `firing` goals that no size was seen to reach, and whether that is proved. */
  idleEdges(): Promise<[key: string, isProved: boolean][]>;
}

/** In the units of a `Budget`. */
const [EDGE_WORK, FIRST_WORK, LAST_WORK] = [500_000, 2_000_000, 15_000_000];
/** A goal that resists is searched state by state up to this size. */
const LARGER_SIZE = 5;
/** One that outlasts the backward search gets the fixed-size analysis while that stays cheap. */
const [LARGEST_SIZE, MOST_INTERACTIONS] = [128, 2_000];

/** Decides goals for all sizes, by every method in turn from the cheapest. */
export async function decideGoals(
  family: Family,
  keys: readonly string[],
  solving: Solving,
  announce: (doing: string) => void = () => {},
): Promise<FamilyVerdicts> {
  const small = new SmallSizes(family, solving);
  const prover = new AnySizeProver(family, small.samples, solving);
  const attempts = new Map<string, Attempt>();
  const unsettled = (): string[] =>
    keys.filter((key) => (attempts.get(key)?.verdict ?? 'unknown') === 'unknown');
  const open = (): string[] =>
    unsettled().filter((key) => key !== 'deadlock' && !small.failures.has(key));
  const doubtOf = (key: string): Extract<Attempt, { verdict: 'unknown' }> =>
    attempts.get(key) as Extract<Attempt, { verdict: 'unknown' }>;

  for (let size = 1; size <= SMALL_SIZE; size++) {
    announce(`Searching size ${size}`);
    await small.explore(size, keys);
  }
  announce('Searching backwards for all sizes');
  for (const key of open()) attempts.set(key, await prover.decide(key, FIRST_WORK));
  await small.examine(unsettled());

  for (let size = SMALL_SIZE + 1; size <= LARGER_SIZE && open().length > 0; size++) {
    announce(`Searching size ${size}`);
    await small.explore(size, open());
  }
  announce('Searching backwards for all sizes');
  for (const key of open())
    if (doubtOf(key).isOutOfWork) attempts.set(key, await prover.decide(key, LAST_WORK));
  await small.examine(unsettled());

  for (let size = LARGER_SIZE + 1; size <= LARGEST_SIZE && !solving.signal.aborted; size++) {
    const hopeful = open().filter((key) => {
      const { isOutOfWork, suspectSize = 0 } = doubtOf(key);
      return (isOutOfWork || size <= suspectSize + 1) && small.safeUpTo(key) === size - 1;
    });
    if (hopeful.length === 0 || small.interactionsAt(size - 1) > MOST_INTERACTIONS) break;
    announce(`Trying size ${size}`);
    small.admit(size, open());
    await small.examine(hopeful);
  }

  const verdicts = new Map<string, Verdict>();
  for (const key of keys) {
    const attempt = attempts.get(key);
    const failure = small.failures.get(key);
    const safeUpTo = small.safeUpTo(key);
    if (failure) verdicts.set(key, { ...failure, isSmallest: safeUpTo + 1 === failure.stage.size });
    else if (attempt?.verdict === 'fails') verdicts.set(key, { ...attempt, isSmallest: true });
    else if (attempt?.verdict === 'unknown') verdicts.set(key, { ...attempt, safeUpTo });
    else if (attempt) verdicts.set(key, attempt);
  }
  return { verdicts, idleEdges: () => idleEdges(family, small, prover, solving.signal) };
}

async function idleEdges(
  { roomy }: Family,
  { fired }: SmallSizes,
  prover: AnySizeProver,
  signal: AbortSignal,
): Promise<[string, boolean][]> {
  const idle: [string, boolean][] = [];
  for (const [key, { kind }] of roomy.goals) {
    if (kind !== 'firing' || fired.has(key)) continue;
    const { verdict } = await prover.decide(key, EDGE_WORK);
    if (signal.aborted) break;
    if (verdict !== 'fails') idle.push([key, verdict === 'holds']);
  }
  return idle;
}
