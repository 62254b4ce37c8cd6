import type { Exact } from '@core/model/exact';
import type { Interaction, State, System } from '@core/behavior/system';
import { groupBy } from '@core/group-by';
import type { Goal } from '../goal';
import { ambiguityOf, goalsOf } from '../goals-of';
import { sourceKey } from './fragment';

/** A variable with more values than this is reasoned about by arithmetic. */
const MOST_LISTED_VALUES = 32;

/** The owner of the cells that lie outside every `[*]` array. */
export const FIXED = -1;

/** For each element of one stage, the element of another that it becomes. */
export type Embedding = readonly number[];

export interface Element {
  readonly array: number;
  readonly index: number;
}

/**
 * The system with one size for each `[*]` array. Its elements are numbered through all arrays.
 * A cell holds one part of its state: first come the automata's locations, then the variables.
 * A mask is a set of a cell's values, with bit 0 for the lowest.
 */
export class Stage {
  readonly elements: readonly Element[];
  /** By cell: its element, or `FIXED`. */
  readonly owners: readonly number[];
  /** By cell: the mask of all its values, or nothing if they are too many. */
  readonly domains: readonly (bigint | undefined)[];
  private readonly cellsByOwner = new Map<number, number[]>();
  /** By cell: its position among those of its owner. */
  private readonly slots: readonly number[];
  private knownGoals?: ReadonlyMap<string, Goal>;
  private knownWriters?: Interaction[][];

  constructor(
    readonly system: System,
    readonly arrays: readonly string[],
    readonly sizes: readonly number[],
    /** The size of each array that was met, by its full path. */
    readonly sizesByPath: ReadonlyMap<string, number>,
  ) {
    const { automata, variables } = system;
    this.elements = sizes.flatMap((size, array) =>
      Array.from({ length: size }, (_, index) => ({ array, index })),
    );
    const ofAutomata = automata.map(({ path }) =>
      this.elements.findIndex(({ array, index }) => path.startsWith(`${arrays[array]}[${index}]`)),
    );
    this.owners = [...ofAutomata, ...variables.map(({ automaton }) => ofAutomata[automaton]!)];
    this.slots = this.owners.map((owner, cell) => {
      if (!this.cellsByOwner.has(owner)) this.cellsByOwner.set(owner, []);
      return this.cellsByOwner.get(owner)!.push(cell) - 1;
    });
    this.domains = [
      ...automata.map(({ locations }) => fullMask(locations.length)),
      ...variables.map(({ low, high }) =>
        typeof low === 'number' && typeof high === 'number' && high - low < MOST_LISTED_VALUES
          ? fullMask(high - low + 1)
          : undefined,
      ),
    ];
  }

  /** That of its largest array, or 1 if it has none. */
  get size(): number {
    return Math.max(1, ...this.sizes);
  }

  get hasArithmetic(): boolean {
    return this.domains.includes(undefined);
  }

  /** By a key that is the same at every size. Each edge of the text has a `firing` goal. */
  get goals(): ReadonlyMap<string, Goal> {
    if (!this.knownGoals) {
      const { system } = this;
      const edges = system.automata.flatMap(({ edges }) => edges);
      const firings = [...groupBy(edges, ({ source }) => `firing ${sourceKey(source)}`)].map(
        ([key, group]): Goal => ({ kind: 'firing', key, edges: new Set(group) }),
      );
      const goals = [...goalsOf(system), ambiguityOf(system) ?? [], ...firings].flat();
      this.knownGoals = new Map(goals.map((goal) => [goal.key, goal]));
    }
    return this.knownGoals;
  }

  cellOf(variable: number): number {
    return this.system.automata.length + variable;
  }

  /** Negative for a location. */
  variableOf(cell: number): number {
    return cell - this.system.automata.length;
  }

  /** The value that bit 0 of its masks stands for. */
  lowOf(cell: number): number {
    const variable = this.variableOf(cell);
    return variable < 0 ? 0 : (this.system.variables[variable]!.low as number);
  }

  valueAt(cell: number, { locations, values }: State): Exact {
    return cell < locations.length ? locations[cell]! : values[cell - locations.length]!;
  }

  /** The cell of another stage that this one becomes if its element becomes `owner`. */
  counterpart(cell: number, to: Stage, owner: number): number {
    return to.cellsByOwner.get(owner)![this.slots[cell]!]!;
  }

  /** By cell: the cell of a stage that is no smaller. */
  cellsIn(to: Stage, embedding: Embedding): number[] {
    return this.owners.map((owner, cell) => this.counterpart(cell, to, embedding[owner] ?? FIXED));
  }

  /** A state of a larger stage, without the elements that the embedding leaves out. */
  partOf(state: State, of: Stage, embedding: Embedding): State {
    const all = this.cellsIn(of, embedding).map((cell) => of.valueAt(cell, state));
    const { length } = this.system.automata;
    return { locations: all.slice(0, length) as number[], values: all.slice(length) };
  }

  /** The interactions that may change a cell. */
  writersOf(cell: number): readonly Interaction[] {
    if (!this.knownWriters) {
      this.knownWriters = this.owners.map(() => []);
      for (const interaction of this.system.interactions) {
        const { parties, updates } = interaction;
        const ofEdges = parties.flatMap(({ edges }) => edges.flatMap((edge) => edge.updates));
        for (const { automaton } of parties) this.knownWriters[automaton]!.push(interaction);
        for (const { variable } of [...updates, ...ofEdges])
          this.knownWriters[this.cellOf(variable)]!.push(interaction);
      }
    }
    return this.knownWriters[cell]!;
  }
}

export function bitsOf(mask: bigint): number[] {
  const bits: number[] = [];
  for (let bit = 0, rest = mask; rest > 0n; bit++, rest >>= 1n) if (rest & 1n) bits.push(bit);
  return bits;
}

export function maskOf(bits: readonly number[]): bigint {
  return bits.reduce((mask, bit) => mask | (1n << BigInt(bit)), 0n);
}

function fullMask(values: number): bigint {
  return (1n << BigInt(values)) - 1n;
}
