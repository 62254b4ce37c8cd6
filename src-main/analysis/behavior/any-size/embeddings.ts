import type { Budget } from './budget';
import { cellsRead, type Cube, wholeOf } from './cube';
import { type Embedding, FIXED, type Stage } from './stage';
import type { Work } from './work';

/** For each element of a cube, the nearest earlier one that must go to a lower place, or -1. */
const predecessors = new WeakMap<Cube, number[]>();

/**
 * The ways to find a cube's elements in a stage. With order they keep theirs; without, they are
 * permuted, except where that would say the same again. `admits` gets the stage's cells.
 */
export function* embeddingsOf(
  cube: Cube,
  into: Stage,
  { family, budget }: Work,
  admits: (cell: number, mask: bigint) => boolean = () => true,
): Generator<Embedding> {
  const { stage, masks } = cube;
  budget.spend(1);
  if (stage.sizes.some((size, array) => size > into.sizes[array]!)) return;
  const fits = (owner: number, target: number): boolean => {
    for (const [cell, mask] of masks) {
      if (stage.owners[cell] === owner && !admits(stage.counterpart(cell, into, target), mask))
        return false;
    }
    return true;
  };
  if (!fits(FIXED, FIXED)) return;

  const options: number[][] = [];
  for (const [element, { array }] of stage.elements.entries()) {
    budget.spend(into.elements.length);
    const targets = [...into.elements.keys()].filter(
      (target) => into.elements[target]!.array === array && fits(element, target),
    );
    if (targets.length === 0) return;
    options.push(targets);
  }
  if (!predecessors.has(cube)) predecessors.set(cube, twinsOf(cube, family.fragment.isOrdered));
  yield* choices(options, predecessors.get(cube)!, budget);
}

/** Each way to pick the elements of one stage from those of another, in their order. */
export function selectionsOf(stage: Stage, from: Stage, work: Work): Generator<Embedding> {
  return embeddingsOf(wholeOf(stage), from, work);
}

/** The ways to add elements to a stage. Without order, one stands for all. */
export function arrangementsOf(stage: Stage, into: Stage, work: Work): Embedding[] {
  const selections = selectionsOf(stage, into, work);
  if (work.family.fragment.isOrdered) return [...selections];
  const [first] = selections;
  return [first!];
}

function twinsOf({ stage, masks, facts }: Cube, isOrdered: boolean): number[] {
  const inFacts = new Set(
    facts.flatMap((fact) => cellsRead(stage, fact)).map((cell) => stage.owners[cell]),
  );
  const looks = stage.elements.map(({ array }, element) => {
    if (isOrdered) return '';
    if (inFacts.has(element)) return `#${element}`;
    const own = stage.owners.flatMap((owner, cell) => (owner === element ? [masks.get(cell)] : []));
    return `${array} ${own}`;
  });
  return looks.map((look, element) => looks.slice(0, element).lastIndexOf(look));
}

function* choices(
  options: readonly number[][],
  earlier: readonly number[],
  budget: Budget,
): Generator<Embedding> {
  // Each leaves room for those that must come after it.
  const ceilings = options.map(() => Infinity);
  for (let element = options.length - 1; element >= 0; element--) {
    const highest = options[element]!.findLast((target) => target < ceilings[element]!);
    if (highest === undefined) return;
    if (earlier[element]! >= 0) ceilings[earlier[element]!] = highest;
  }

  function* extend(chosen: readonly number[]): Generator<Embedding> {
    const element = chosen.length;
    if (element === options.length) return yield chosen;
    budget.spend(1);
    const floor = chosen[earlier[element]!] ?? -1;
    for (const target of options[element]!) {
      if (target > floor && target < ceilings[element]! && !chosen.includes(target))
        yield* extend([...chosen, target]);
    }
  }
  yield* extend([]);
}
