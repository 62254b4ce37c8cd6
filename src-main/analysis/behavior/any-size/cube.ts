import {
  constantOf,
  folded,
  type Formula,
  junction,
  negation,
  visitFormula,
} from '@core/behavior/formula';
import { entails } from './linear';
import { substituted } from './rewrite';
import { bitsOf, type Embedding, FIXED, type Stage } from './stage';

/**
 * A set of states of every size: "there are distinct elements such that…", with one for each
 * element of its stage. In an ordered family they stand in that order.
 */
export interface Cube {
  readonly stage: Stage;
  /** By cell: the values that it may have, which are never none or all. */
  readonly masks: ReadonlyMap<number, bigint>;
  /** Comparisons of variables that have too many values for a mask. */
  readonly facts: readonly Formula[];
}

export function wholeOf(stage: Stage): Cube {
  return { stage, masks: new Map(), facts: [] };
}

export function valuesAt({ stage, masks }: Cube, cell: number): bigint {
  return masks.get(cell) ?? stage.domains[cell]!;
}

export function withMask(cube: Cube, cell: number, mask: bigint): Cube {
  const masks = new Map(cube.masks);
  if (mask === cube.stage.domains[cell]) masks.delete(cell);
  else masks.set(cell, mask);
  return { ...cube, masks };
}

/** Of two cubes of one stage, element for element, and by their form alone. */
export function includes(outer: Cube, inner: Cube): boolean {
  for (const [cell, mask] of outer.masks) if (valuesAt(inner, cell) & ~mask) return false;
  return outer.facts.every((fact) => inner.facts.some((known) => entails(known, fact)));
}

/** What the cube says of some elements of a stage that is no smaller. */
export function placed(cube: Cube, to: Stage, embedding: Embedding): Cube {
  const { stage } = cube;
  return renamed(cube, to, (cell) =>
    stage.counterpart(cell, to, embedding[stage.owners[cell]!] ?? FIXED),
  );
}

/** What the cube says of those of its elements that a smaller stage is embedded in. */
export function projected(cube: Cube, to: Stage, embedding: Embedding): Cube {
  const { stage } = cube;
  const kept = new Map(to.cellsIn(stage, embedding).map((cell, own) => [cell, own]));
  const masks = new Map([...cube.masks].filter(([cell]) => kept.has(cell)));
  const facts = cube.facts.filter((fact) => cellsRead(stage, fact).every((cell) => kept.has(cell)));
  return renamed({ stage, masks, facts }, to, (cell) => kept.get(cell)!);
}

/** True in the states of its stage whose elements are, one for one, as it says. */
export function formulaOf({ stage, masks, facts }: Cube): Formula {
  const literals = [...masks].map(([cell, mask]) => hasValueIn(stage, cell, mask));
  return junction('all', [...literals, ...facts]);
}

/** That a cell, or a `value` on its way into it, is in the mask. */
export function hasValueIn(stage: Stage, cell: number, mask: bigint, value?: Formula): Formula {
  const variable = stage.variableOf(cell);
  if (variable < 0) return { kind: 'at', automaton: cell, locations: bitsOf(mask) };
  const subject = value ?? { kind: 'variable', variable };
  const isAmong = (bits: number[]): Formula => {
    const constants = bits.map((bit) => constantOf(stage.lowOf(cell) + bit));
    return junction(
      'any',
      constants.map((one) => folded({ kind: 'compare', relation: '=', operands: [subject, one] })),
    );
  };
  const [inside, outside] = [bitsOf(mask), bitsOf(stage.domains[cell]! & ~mask)];
  return inside.length <= outside.length ? isAmong(inside) : negation(isAmong(outside));
}

export function cellsRead(stage: Stage, formula: Formula): number[] {
  const cells: number[] = [];
  visitFormula(formula, (part) => {
    if (part.kind === 'at') cells.push(part.automaton);
    else if (part.kind === 'variable') cells.push(stage.cellOf(part.variable));
  });
  return cells;
}

function renamed({ stage, masks, facts }: Cube, to: Stage, rename: (cell: number) => number): Cube {
  const moved = new Map<number, bigint>();
  for (const [cell, mask] of masks) moved.set(rename(cell), mask);
  const movedFacts = facts.map((fact) =>
    substituted(fact, (leaf) =>
      leaf.kind === 'variable'
        ? { kind: 'variable', variable: to.variableOf(rename(stage.cellOf(leaf.variable))) }
        : undefined,
    ),
  );
  return { stage: to, masks: moved, facts: movedFacts };
}
