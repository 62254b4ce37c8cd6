import type { Budget } from './budget';
import { cellsRead, type Cube } from './cube';
import { type Embedding, FIXED, type Stage } from './stage';
import type { Work } from './work';

interface Shape {
  /** For each element, the nearest earlier one that must go to a lower place, or -1. */
  readonly earlier: readonly number[];
  /** The arrays of whose elements the cube says anything. */
  readonly arrays: ReadonlySet<number | undefined>;
}

const shapes = new WeakMap<Cube, Shape>();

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
  budget.spend(1 + masks.size);
  if (stage.sizes.some((size, array) => size > into.sizes[array]!)) return;
  const fits = (owner: number, target: number): boolean => {
    for (const [cell, mask] of masks) {
      if (stage.owners[cell] === owner && !admits(stage.counterpart(cell, into, target), mask))
        return false;
    }
    return true;
  };
  if (!fits(FIXED, FIXED)) return;

  if (!shapes.has(cube)) shapes.set(cube, shapeOf(cube, family.fragment.isOrdered));
  const { earlier, arrays } = shapes.get(cube)!;
  const options: number[][] = [];
  for (const [element, { array, index }] of stage.elements.entries()) {
    const places = placesIn(into, array);
    budget.spend(places.length);
    const targets = arrays.has(array)
      ? places.filter((target) => fits(element, target))
      : [places[index]!];
    if (targets.length === 0) return;
    options.push(targets);
  }
  yield* choices(options, earlier, budget);
}

/** Each way to pick the elements of one stage from those of another, in their order. */
export function selectionsOf(stage: Stage, from: Stage, { budget }: Work): Generator<Embedding> {
  const options = stage.elements.map(({ array }) => placesIn(from, array));
  const earlier = options.map((_, element) => element - 1);
  return choices(options, earlier, budget);
}

/** The ways to add elements to a stage. Without order, one stands for all. */
export function arrangementsOf(stage: Stage, into: Stage, work: Work): Embedding[] {
  const selections = selectionsOf(stage, into, work);
  if (work.family.fragment.isOrdered) return [...selections];
  const [first] = selections;
  return [first!];
}

function placesIn({ elements }: Stage, array: number): number[] {
  return [...elements.keys()].filter((element) => elements[element]!.array === array);
}

function shapeOf({ stage, masks, facts }: Cube, isOrdered: boolean): Shape {
  const ownerOf = (cell: number): number => stage.owners[cell]!;
  const inFacts = new Set(facts.flatMap((fact) => cellsRead(stage, fact)).map(ownerOf));
  const mentioned = [...inFacts, ...Array.from(masks.keys(), ownerOf)];
  const looks = stage.elements.map(({ array }, element) => {
    if (isOrdered) return '';
    if (inFacts.has(element)) return `#${element}`;
    const own = stage.owners.flatMap((owner, cell) => (owner === element ? [masks.get(cell)] : []));
    return `${array} ${own}`;
  });
  return {
    earlier: looks.map((look, element) => looks.slice(0, element).lastIndexOf(look)),
    arrays: new Set(mentioned.map((element) => stage.elements[element]?.array)),
  };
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
