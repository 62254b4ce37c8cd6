import { groupBy } from '@core/group-by';
import type { Step } from '@core/model/expression';
import type { Model } from '@core/model/model';
import { Instance } from '@core/solution/instance';
import { Rechecker } from '@core/solution/recheck';
import type { Witness } from '@core/solution/witness';
import { followEquations } from './follow-equations';
import { LoneParts } from './lone-parts';
import type { Consistent, Solutions } from './solutions';

/** An instance whose place has refused this many grafts in a row is tried in another solution. */
const MOST_REFUSALS = 4;
const MOST_AMONG_SIBLINGS = 24;

export interface Election {
  readonly steps: readonly Step[];
  readonly configuration: number;
}

/** A part, and the instance of a known solution that it is to replace. */
interface Scion {
  readonly steps: readonly Step[];
  readonly part: Witness;
  readonly place: Instance;
  /** Notes that its election is met. */
  settle(): void;
}

/**
 * Finds solutions without solving the whole model again: a part is solved once by itself, put in
 * the place of another in a known solution, and kept if the result passes the recheck.
 */
export class Grafter {
  private readonly rechecker = new Rechecker();
  private readonly parts: LoneParts;
  /** By the parent's witness, as it was in the known solution, and the child's key or `''` for all. */
  private readonly refusals = new Map<Witness, Map<string, number>>();

  constructor(private readonly solutions: Solutions) {
    this.parts = new LoneParts(solutions);
  }

  /**
   * Each list is of one instance, and none lies inside another. Adds what it finds to the
   * solutions, and gives the elections that are impossible wherever their instance stands.
   */
  async graftAll<Kind extends Election>(lists: readonly (readonly Kind[])[]): Promise<Kind[]> {
    const impossible = new Set<Election>();
    const open = lists.map((list) => new Set<Election>(list));
    for (const { verdict: host } of [...this.solutions.known]) {
      const untried = open.map((elections) => ({ elections, queue: [...elections] }));
      for (;;) {
        const scions: Scion[] = [];
        for (const { elections, queue } of untried) {
          const scion = await this.nextScion(host, queue, elections, impossible);
          if (scion) scions.push(scion);
        }
        if (scions.length === 0) break;
        const grown = this.graft(host, host, scions);
        if (grown !== host) this.solutions.add(grown);
      }
    }
    return lists.flat().filter((election) => impossible.has(election));
  }

  private async nextScion(
    host: Consistent,
    queue: Election[],
    elections: Set<Election>,
    impossible: Set<Election>,
  ): Promise<Scion | undefined> {
    const place = queue[0] && host.solution.follow(queue[0].steps);
    while (place?.parent && queue.length > 0 && this.isWorthTrying(place)) {
      const election = queue.shift()!;
      const part = await this.parts.electing(place.component.name, election.configuration);
      if (typeof part === 'object')
        return { steps: election.steps, part, place, settle: () => elections.delete(election) };
      elections.delete(election);
      if (part === 'impossible') impossible.add(election);
    }
    return undefined;
  }

  /** All at once or, failing that, by halves. */
  private graft(grown: Consistent, host: Consistent, all: readonly Scion[]): Consistent {
    const scions = all.filter(({ place }) => this.isWorthTrying(place));
    if (scions.length === 0) return grown;
    let found = this.grafted(grown, scions);
    // Earlier grafts may have used up the room that the host had.
    if (!found && scions.length === 1 && grown !== host && (found = this.grafted(host, scions)))
      this.solutions.add(grown);
    if (!found && scions.length > 1) {
      const half = scions.length >> 1;
      return this.graft(this.graft(grown, host, scions.slice(0, half)), host, scions.slice(half));
    }
    for (const { place, settle } of scions) {
      const counts = this.refusalsAround(place);
      for (const key of [place.key, '']) counts.set(key, found ? 0 : (counts.get(key) ?? 0) + 1);
      if (found) settle();
    }
    return found ?? grown;
  }

  private isWorthTrying(place: Instance): boolean {
    const counts = this.refusalsAround(place);
    if (this.solutions.options.signal.aborted) return false;
    return (
      (counts.get(place.key) ?? 0) < MOST_REFUSALS && (counts.get('') ?? 0) < MOST_AMONG_SIBLINGS
    );
  }

  private refusalsAround({ parent }: Instance): Map<string, number> {
    if (!this.refusals.has(parent!.witness)) this.refusals.set(parent!.witness, new Map());
    return this.refusals.get(parent!.witness)!;
  }

  private grafted(onto: Consistent, scions: readonly Scion[]): Consistent | undefined {
    const { model, witness } = onto.solution;
    const solution = new Instance(model, replaced(model, witness, scions, 0));
    const result = this.rechecker.check(solution);
    return result.kind === 'sound'
      ? { kind: 'consistent', solution, openNeeds: result.openNeeds }
      : undefined;
  }
}

function replaced(model: Model, top: Witness, scions: readonly Scion[], depth: number): Witness {
  if (scions[0]!.steps.length === depth) return scions[0]!.part;
  const children = new Map(top.children);
  for (const [key, below] of groupBy(scions, ({ steps }) => steps[depth]!.key))
    children.set(key, replaced(model, children.get(key)!, below, depth + 1));
  return followEquations(model, { ...top, children });
}
