import { isDeepStrictEqual } from 'node:util';
import { variablePath } from '@core/behavior/describe';
import type { Weights } from './invariants/balance';
import type { Net } from './invariants/net';
import type { Trap } from './invariants/traps';

interface Kept {
  readonly linear: readonly Weights[];
  /** May go on growing. */
  readonly traps: readonly Trap[];
  /** Of the demands for which `linear` is a basis; absent once the columns have changed. */
  readonly demandKeys?: readonly string[];
}

/**
 * What the last analysis of a root found, by name, for the next one to start from. None of it is
 * trusted: each invariant is checked against the new system before it is used.
 */
export class ProofCache {
  /** Exclusions hold only all together, so they are found anew, but then from the start. */
  hadExclusions = false;
  private columns: readonly string[] = [];
  private kept: Kept = { linear: [], traps: [] };
  /** By goal: the commands of a query that had no solution. */
  private readonly refutations = new Map<string, string>();

  /** In the net's numbering, without those about a place or variable that it lacks. */
  recall(net: Net): Kept {
    const { columns, kept } = this;
    if (columns.length === 0) return kept;
    const names = columnNames(net);
    if (isDeepStrictEqual(names, columns)) return kept;
    const numbers = new Map(names.map((name, column) => [name, column]));
    const renumbered = columns.map((name) => numbers.get(name));
    const isKnown = (column: number): boolean => renumbered[column] !== undefined;
    return {
      linear: kept.linear
        .filter((weights) => [...weights.keys()].every(isKnown))
        .map((weights) => new Map([...weights].map(([at, weight]) => [renumbered[at]!, weight]))),
      traps: kept.traps
        .filter((trap) => trap.every(isKnown))
        .map((trap) => trap.map((place) => renumbered[place]!)),
    };
  }

  keep(net: Net, kept: Kept): void {
    [this.columns, this.kept] = [columnNames(net), kept];
  }

  keepRefutation(goal: string, commands: string): void {
    this.refutations.set(goal, commands);
  }

  /** Saying more never gives a solution back, and a new interaction only adds to "none can fire". */
  refutes(goal: string, commands: string): boolean {
    const earlier = this.refutations.get(goal);
    if (earlier === undefined || earlier.length > commands.length) return false;
    const now = new Set(commands.split('\n'));
    return earlier.split('\n').every((command) => now.has(command));
  }
}

function columnNames({ system, places, unfolded }: Net): string[] {
  return [
    ...places.map(({ automaton, name }) => `${system.automata[automaton]!.path} at ${name}`),
    ...system.variables.map((_, at) => `${variablePath(system, at)} ${unfolded.has(at)}`),
  ];
}
