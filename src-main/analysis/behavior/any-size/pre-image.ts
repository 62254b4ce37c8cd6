import { ALWAYS, constantOf, type Formula, junction, negation } from '@core/behavior/formula';
import type { Interaction, Party, Update } from '@core/behavior/system';
import { fitting, readiness, taking } from '../goal';
import type { Budget } from './budget';
import { cellsRead, type Cube, hasValueIn, includes, placed, valuesAt } from './cube';
import { arrangementsOf } from './embeddings';
import { restricted } from './restrict';
import { substituted } from './rewrite';
import { type Embedding, FIXED, type Stage } from './stage';
import type { Work } from './work';

export interface PreImage {
  readonly cube: Cube;
  /** Where the elements of the later cube are in this one. */
  readonly embedding: Embedding;
}

/**
 * Cubes for all the states outside a cube from which one step leads into it. The step may involve
 * elements that the cube does not name, so it is taken back in each stage that has room for them.
 * A `forall` there speaks of that stage's elements only, which is the one approximation.
 */
export function* preImagesOf(cube: Cube, work: Work): Generator<PreImage> {
  const { family, budget } = work;
  for (const stage of family.around(cube.stage, family.fragment.stepWidth)) {
    for (const embedding of arrangementsOf(cube.stage, stage, work)) {
      const after = placed(cube, stage, embedding);
      const fresh = [...stage.elements.keys()].filter((element) => !embedding.includes(element));
      const inFacts = new Set(after.facts.flatMap((fact) => cellsRead(stage, fact)));
      const cells = [...after.masks.keys(), ...inFacts];
      for (const interaction of new Set(cells.flatMap((cell) => stage.writersOf(cell)))) {
        budget.spend(cells.length);
        const width = family.fragment.widthOf(interaction.source);
        if (!mayInvolve(stage, interaction, width, fresh)) continue;
        for (const before of new StepBack(after, inFacts).through(interaction, budget))
          if (!includes(after, before)) yield { cube: before, embedding };
      }
    }
  }
}

/** If a step cannot involve all the fresh elements, a smaller stage has its pre-image. */
function mayInvolve(
  { owners }: Stage,
  { parties }: Interaction,
  width: number,
  fresh: readonly number[],
): boolean {
  const involved = new Set(fresh);
  for (const { automaton, isReceiver } of parties)
    if (!isReceiver && owners[automaton] !== FIXED) involved.add(owners[automaton]!);
  return involved.size <= width;
}

/** One way for a part of a step to go. */
interface Option {
  /** On the old state. */
  readonly condition: Formula;
  /** Those that the cube's facts read. */
  readonly writes: readonly Update[];
}

class StepBack {
  /** What the step leaves alone of the cube's masks. */
  private readonly untouched: Map<number, bigint>;

  constructor(
    private readonly after: Cube,
    private readonly inFacts: ReadonlySet<number>,
  ) {
    this.untouched = new Map(after.masks);
  }

  through({ parties, guard, updates }: Interaction, budget: Budget): Cube[] {
    const { stage, facts } = this.after;
    const parts = [
      ...parties.map((party) => this.optionsOf(party)),
      [this.option(guard, updates, this.release(updates))],
    ];
    const start: readonly Cube[] = [{ stage, masks: this.untouched, facts: [] }];
    let ways = [{ cubes: start, writes: [] as Update[] }];
    for (const options of parts) {
      ways = ways.flatMap((way) =>
        options.flatMap(({ condition, writes }) => {
          const cubes = restricted(way.cubes, condition, budget);
          return cubes.length > 0 ? [{ cubes, writes: [...way.writes, ...writes] }] : [];
        }),
      );
    }
    return ways.flatMap(({ cubes, writes }) => {
      const earlier = substituted(junction('all', facts), (leaf) =>
        leaf.kind === 'variable' ? valueWritten(writes, leaf.variable) : undefined,
      );
      return restricted(cubes, earlier, budget);
    });
  }

  private optionsOf(party: Party): Option[] {
    const { after } = this;
    const { automaton, edges, isReceiver } = party;
    const locations = valuesAt(after, automaton);
    const isPlaced = this.untouched.delete(automaton);
    const released = this.release(edges.flatMap(({ updates }) => updates));
    const isBystander = isReceiver && !isPlaced && edges.every(({ updates }) => !updates.length);
    if (isBystander) return [{ condition: ALWAYS, writes: [] }];

    const options = edges.map((edge) => {
      const arrives = constantOf(Number((locations >> BigInt(edge.to)) & 1n));
      return this.option(junction('all', [arrives, taking(party, edge)]), edge.updates, released);
    });
    if (isReceiver) {
      const stays = [hasValueIn(after.stage, automaton, locations), negation(readiness(party))];
      options.push(this.option(junction('all', stays), [], released));
    }
    const quiet = options.flatMap(({ condition, writes }) => (writes.length > 0 ? [] : condition));
    return [
      { condition: junction('any', quiet), writes: [] },
      ...options.filter(({ writes }) => writes.length > 0),
    ];
  }

  /** The masked cells that these may write, of which the old value is then free. */
  private release(updates: readonly Update[]): number[] {
    const cells = updates.map(({ variable }) => this.after.stage.cellOf(variable));
    return cells.filter((cell) => this.untouched.delete(cell));
  }

  private option(guard: Formula, updates: readonly Update[], released: number[]): Option {
    const { stage, masks } = this.after;
    const arrivals = released.map((cell) =>
      hasValueIn(stage, cell, masks.get(cell)!, valueWritten(updates, stage.variableOf(cell))),
    );
    const fits = updates.map((update) => fitting(stage.system, update));
    return {
      condition: junction('all', [...arrivals, ...fits, guard]),
      writes: updates.filter(({ variable }) => this.inFacts.has(stage.cellOf(variable))),
    };
  }
}

function valueWritten(updates: readonly Update[], variable: number): Formula | undefined {
  return updates.find((update) => update.variable === variable)?.value;
}
