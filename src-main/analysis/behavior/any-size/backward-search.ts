import { holds } from '@core/behavior/formula';
import { initialState } from '@core/behavior/steps';
import { abortedAnswer } from '../../../smt/abort';
import { Pacer } from '../search/pacer';
import { OutOfWork, Undecided } from './budget';
import { type Chain, statesAlong } from './chain';
import { isCovered, subsumes } from './coverage';
import { type Cube, formulaOf } from './cube';
import { generalised } from './generalise';
import { preImagesOf } from './pre-image';
import type { Samples } from './samples';
import type { Work } from './work';

export type SearchResult =
  /** With the lemmas they have every bad state and no initial one, and no step leads into them. */
  | { readonly kind: 'closed'; readonly cubes: readonly Cube[] }
  /** Its first cube has the initial state. No run at a smaller size reaches the goal. */
  | { readonly kind: 'reached'; readonly chain: Chain };

export interface Search extends Work {
  readonly samples: Samples;
}

/** After so many wrong guesses, the search goes on without guessing. */
const MOST_RETRACTIONS = 40;
const LARGEST_SIZE = 32;

/**
 * Backward reachability with guesses. A guess that turns out to be reachable leaves the states
 * that show it among the samples, and the search starts again. Throws `Undecided`.
 */
export async function searchBackward(bad: readonly Cube[], search: Search): Promise<SearchResult> {
  const pacer = new Pacer(search.signal);
  for (let retractions = 0; ; retractions++) {
    const result = await attempt(bad, retractions < MOST_RETRACTIONS, search, pacer);
    if (result) return result;
  }
}

/** Nothing if a guess was wrong. */
async function attempt(
  bad: readonly Cube[],
  mayGuess: boolean,
  search: Search,
  pacer: Pacer,
): Promise<SearchResult | undefined> {
  const { samples, lemmas, signal } = search;
  const queue = new SmallestFirst();
  for (const cube of bad) queue.add({ cube, endsInGuess: false });
  let cubes: Cube[] = [];

  for (let chain = queue.take(); chain; chain = queue.take()) {
    if (pacer.isDue && !(await pacer.pause())) throw new Undecided(abortedAnswer(signal).detail);
    if (await isCovered(chain.cube, [...cubes, ...lemmas], search)) continue;
    const { stage } = chain.cube;
    if (stage.size > LARGEST_SIZE)
      throw new OutOfWork(`The backward search needs more than ${LARGEST_SIZE} elements.`);

    const start = initialState(stage.system);
    const isInitial = holds(formulaOf(chain.cube), start);
    if (isInitial && !chain.endsInGuess) return { kind: 'reached', chain };
    const seen = isInitial ? start : mayGuess && samples.stateIn(chain.cube, search);
    if (seen && chain.endsInGuess) {
      for (const sample of statesAlong(chain, seen)) samples.learn(...sample);
      return undefined;
    }

    const guess = mayGuess && !seen && generalised(chain.cube, samples, search);
    const kept = guess ? { cube: guess, endsInGuess: true } : chain;
    cubes = [kept.cube, ...cubes.filter((cube) => !subsumes(kept.cube, cube, search))];
    for (const { cube, embedding } of preImagesOf(kept.cube, search))
      queue.add({ cube, endsInGuess: kept.endsInGuess, next: { chain: kept, embedding } });
  }
  return { kind: 'closed', cubes: cubes.reverse() };
}

/** By size, then in the order of arrival. So each size is finished before the next is begun. */
class SmallestFirst {
  private readonly bySize: { chains: Chain[]; taken: number }[] = [];

  add(chain: Chain): void {
    (this.bySize[chain.cube.stage.size] ??= { chains: [], taken: 0 }).chains.push(chain);
  }

  take(): Chain | undefined {
    const line = this.bySize.find((one) => one && one.taken < one.chains.length);
    return line?.chains[line.taken++];
  }
}
