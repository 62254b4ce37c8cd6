import { negation } from '@core/behavior/formula';
import type { Budget } from './budget';
import { type Cube, formulaOf, includes, placed, valuesAt, withMask } from './cube';
import { embeddingsOf } from './embeddings';
import { stateWithinTallies, type Work } from './work';

/** In units of the budget: a query, and each cube in it. */
const [QUERY_COST, PART_COST] = [2_000, 100];

/**
 * Whether each state of a cube is in one of the others, or breaks a tally. The solver is asked only
 * where there is arithmetic.
 */
export async function isCovered(cube: Cube, others: readonly Cube[], work: Work): Promise<boolean> {
  if (others.some((other) => subsumes(other, cube, work))) return true;

  const { stage } = cube;
  const overlaps = (cell: number, mask: bigint): boolean => (valuesAt(cube, cell) & mask) !== 0n;
  const parts = others.flatMap((other) =>
    Array.from(embeddingsOf(other, stage, work, overlaps), (way) => placed(other, stage, way)),
  );
  const plain = parts.filter(({ facts }) => facts.length === 0);
  if (isCoveredByMasks(cube, plain, work.budget)) return true;
  const hasFacts = cube.facts.length > 0 || plain.length < parts.length;
  if (!hasFacts && work.tallies.length === 0) return false;

  work.budget.spend(QUERY_COST + PART_COST * parts.length);
  const state = stateWithinTallies(stage, work);
  state.assert(formulaOf(cube));
  for (const part of parts) state.assert(negation(formulaOf(part)));
  return state.isImpossible(work);
}

/** By matching elements, and by the form of the facts. */
export function subsumes(general: Cube, cube: Cube, work: Work): boolean {
  const { stage } = cube;
  const isWithin = (cell: number, mask: bigint): boolean => (valuesAt(cube, cell) & ~mask) === 0n;
  for (const embedding of embeddingsOf(general, stage, work, isWithin)) {
    if (general.facts.length === 0 || includes(placed(general, stage, embedding), cube))
      return true;
  }
  return false;
}

/** Splits the cube along the part that comes nearest to including it. All parts overlap it. */
function isCoveredByMasks(cube: Cube, parts: readonly Cube[], budget: Budget): boolean {
  if (parts.length === 0) return false;
  budget.spend(parts.length);
  const [clash] = parts
    .map(({ masks }) => [...masks].filter(([cell, mask]) => valuesAt(cube, cell) & ~mask))
    .reduce((fewest, clashes) => (clashes.length < fewest.length ? clashes : fewest));
  if (!clash) return true;

  const [cell, mask] = clash;
  return [valuesAt(cube, cell) & ~mask, valuesAt(cube, cell) & mask].every((half) => {
    const overlapping = parts.filter((part) => valuesAt(part, cell) & half);
    return isCoveredByMasks(withMask(cube, cell, half), overlapping, budget);
  });
}
