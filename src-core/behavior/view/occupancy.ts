import { groupBy } from '../../group-by';
import type { System } from '../system';
import type { Machine } from './machines';
import type { Moment } from './timeline';

/** Where some instances of one machine are, and how they just moved. */
export interface Occupancy {
  readonly automata: readonly number[];
  /** By location. */
  readonly counts: readonly number[];
  /** Each edge that was taken, with the location that it left: `'2 0'` is edge 2 from the first. */
  readonly taken: ReadonlySet<string>;
}

/** The automata at or below a path, by the `locations` list that they share with their machine. */
export function automataBelow({ automata }: System, top: string): Map<readonly string[], number[]> {
  const isBelow = (path: string): boolean => top === '' || `${path}.`.startsWith(`${top}.`);
  const below = [...automata.keys()].filter((at) => isBelow(automata[at]!.path));
  return groupBy(below, (at) => automata[at]!.locations);
}

export function occupancyOf(
  moment: Moment,
  machine: Machine,
  automata: readonly number[],
): Occupancy {
  const counts = machine.locations.map(() => 0);
  const taken = new Set<string>();
  for (const automaton of automata) {
    counts[moment.state.locations[automaton]!]!++;
    const move = moment.moves.get(automaton);
    if (move)
      taken.add(`${moment.system.automata[automaton]!.edges.indexOf(move.edge)} ${move.from}`);
  }
  return { automata, counts, taken };
}

/** For each part of the instance at `top` and each of its arrays, how many are at which location. */
export function locationsOfParts({ system, state }: Moment, top: string): Map<string, string> {
  const prefix = top === '' ? '' : `${top}.`;
  const tallies = new Map<string, Map<string, number>>();
  const texts = new Map<string, string>();
  system.automata.forEach(({ path, locations }, automaton) => {
    const step = path.slice(prefix.length);
    if (!path.startsWith(prefix) || step.includes('.')) return;
    const location = locations[state.locations[automaton]!]!;
    texts.set(step, location);
    if (!step.includes('[')) return;
    const array = step.slice(0, step.indexOf('['));
    if (!tallies.has(array)) tallies.set(array, new Map(locations.map((name) => [name, 0])));
    tallies.get(array)!.set(location, tallies.get(array)!.get(location)! + 1);
  });
  for (const [array, tally] of tallies) {
    const held = [...tally].filter(([, count]) => count > 0);
    texts.set(array, held.map(([location, count]) => `${count} ${location}`).join(', '));
  }
  return texts;
}
