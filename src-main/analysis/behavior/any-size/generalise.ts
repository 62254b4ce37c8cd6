import { type Cube, includes, projected, valuesAt, withMask } from './cube';
import { selectionsOf } from './embeddings';
import { SMALL_SIZE } from './family';
import { consequencesOf, relaxationsOf } from './linear';
import type { Samples } from './samples';
import { bitsOf } from './stage';
import type { Work } from './work';

/** A guess: a larger cube that still has no sampled state, if there is one. */
export function generalised(cube: Cube, samples: Samples, work: Work): Cube | undefined {
  const isUnseen = (guess: Cube): boolean => !samples.stateIn(guess, work);
  // A fact about two elements may be all that is left to say once a third is forgotten.
  const facts = [...cube.facts, ...consequencesOf(cube.stage.system, cube.facts)];
  for (const part of partsOf({ ...cube, facts }, work)) {
    if (!isUnseen(part)) continue;
    const guess = weakened(part, isUnseen);
    return guess.stage === cube.stage && includes(cube, guess) ? undefined : guess;
  }
  return undefined;
}

/** What it says of a few of its elements, the fewest first. Samples tell little about more. */
function* partsOf(cube: Cube, work: Work): Generator<Cube> {
  const limits = cube.stage.sizes.map((size) => Math.min(size, SMALL_SIZE));
  for (const stage of work.family.within(limits)) {
    for (const selection of selectionsOf(stage, cube.stage, work))
      yield projected(cube, stage, selection);
  }
}

function weakened(cube: Cube, isUnseen: (guess: Cube) => boolean): Cube {
  const { domains, system } = cube.stage;
  let guess = cube;
  const adopt = (weaker: Cube): boolean => {
    if (isUnseen(weaker)) guess = weaker;
    return guess === weaker;
  };

  for (const fact of cube.facts)
    adopt({ ...guess, facts: guess.facts.filter((other) => other !== fact) });
  for (const cell of cube.masks.keys()) adopt(withMask(guess, cell, domains[cell]!));
  for (const [at, fact] of guess.facts.entries()) {
    relaxationsOf(system, fact).some((weaker) =>
      adopt({ ...guess, facts: guess.facts.with(at, weaker) }),
    );
  }
  // With facts, wider masks tend to relate a number to how many elements are in them, without end.
  for (const [cell, mask] of guess.facts.length > 0 ? [] : guess.masks) {
    for (const bit of bitsOf(domains[cell]! & ~mask))
      adopt(withMask(guess, cell, valuesAt(guess, cell) | (1n << BigInt(bit))));
  }
  return guess;
}
