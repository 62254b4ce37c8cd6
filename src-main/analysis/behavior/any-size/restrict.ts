import { ALWAYS, constantOf, type Formula, NEVER } from '@core/behavior/formula';
import { groupBy } from '@core/group-by';
import type { Budget } from './budget';
import { cellsRead, type Cube, includes, valuesAt, withMask } from './cube';
import { entails, factsFor } from './linear';
import { formulaKey, substituted } from './rewrite';
import { bitsOf, maskOf, type Stage } from './stage';

/** What is left of an atom for each set of values of one cell that it reads. */
interface Split {
  readonly cell: number;
  readonly branches: readonly { readonly mask: bigint; readonly rest: Formula }[];
}

const splits = new WeakMap<Formula, Split | undefined>();

/** Exactly the part of the cubes in which a formula of their stage has this truth value. */
export function restricted(
  cubes: readonly Cube[],
  formula: Formula,
  budget: Budget,
  truth = true,
): readonly Cube[] {
  if (cubes.length === 0) return cubes;
  budget.spend(cubes.length);
  switch (formula.kind) {
    case 'constant':
      return (formula.value === 1) === truth ? cubes : [];
    case 'not':
      return restricted(cubes, formula.operands[0], budget, !truth);
    case 'all':
    case 'any': {
      const { kind, operands } = formula;
      const narrow = (some: readonly Cube[], operand: Formula): readonly Cube[] =>
        restricted(some, operand, budget, truth);
      if ((kind === 'all') === truth) return operands.reduce(narrow, cubes);
      return cubes.flatMap((cube) => {
        const parts = operands.flatMap((operand) => narrow([cube], operand));
        return merged(parts, budget);
      });
    }
    default:
      return cubes.flatMap((cube) => byAtom(cube, formula, budget, truth));
  }
}

function byAtom(cube: Cube, atom: Formula, budget: Budget, truth: boolean): readonly Cube[] {
  const { stage } = cube;
  if (!splits.has(atom)) splits.set(atom, splitOf(stage, atom, budget));
  const split = splits.get(atom);
  if (!split) {
    budget.spend(formulaKey(atom).length);
    return factsFor(stage.system, atom, truth).flatMap((fact) => withFact(cube, fact));
  }
  const { cell, branches } = split;
  budget.spend(cube.masks.size);
  return branches.flatMap(({ mask, rest }) => {
    const values = valuesAt(cube, cell) & mask;
    if (values === 0n || rest === (truth ? NEVER : ALWAYS)) return [];
    return restricted([withMask(cube, cell, values)], rest, budget, truth);
  });
}

function splitOf(stage: Stage, atom: Formula, budget: Budget): Split | undefined {
  const cell = cellsRead(stage, atom).find((one) => stage.domains[one] !== undefined);
  if (cell === undefined) return undefined;
  const cases = bitsOf(stage.domains[cell]!).map((bit) => {
    const rest = substituted(atom, (leaf) => {
      if (leaf.kind === 'at')
        return leaf.automaton === cell ? constantOf(+leaf.locations.includes(bit)) : undefined;
      return stage.cellOf(leaf.variable) === cell ? constantOf(stage.lowOf(cell) + bit) : undefined;
    });
    return { bit, rest };
  });
  budget.spend(cases.length);
  const branches = [...groupBy(cases, ({ rest }) => formulaKey(rest)).values()].map((alike) => ({
    mask: maskOf(alike.map(({ bit }) => bit)),
    rest: alike[0]!.rest,
  }));
  return { cell, branches };
}

function withFact(cube: Cube, fact: Formula): Cube[] {
  if (fact === NEVER) return [];
  if (fact === ALWAYS || cube.facts.some((known) => entails(known, fact))) return [cube];
  return [{ ...cube, facts: [...cube.facts.filter((known) => !entails(fact, known)), fact] }];
}

/** The same states in fewer cubes. */
function merged(cubes: readonly Cube[], budget: Budget): Cube[] {
  let kept: Cube[] = [];
  for (let cube of cubes) {
    budget.spend(kept.length);
    if (kept.some((other) => includes(other, cube))) continue;
    for (const other of kept) cube = widenedBy(cube, other);
    kept = [...kept.filter((other) => !includes(cube, other)), cube];
  }
  return kept;
}

/** If the other cube includes this one but for a single cell, that cell can take its values too. */
function widenedBy(cube: Cube, other: Cube): Cube {
  const [clash, second] = [...other.masks].filter(([cell, mask]) => valuesAt(cube, cell) & ~mask);
  if (!clash || second) return cube;
  const [cell, mask] = clash;
  if (!includes(other, withMask(cube, cell, mask))) return cube;
  return withMask(cube, cell, valuesAt(cube, cell) | mask);
}
