import { groupBy } from '@core/group-by';
import { componentsUnder } from '@core/model/containment';
import { type Expression, pathOf, placesIn, type Step } from '@core/model/expression';
import type { Component, Model } from '@core/model/model';
import { childId, childrenIn } from '../consistency/plan';
import { type Clause } from './clauses';

/** The way from the root to an instance. */
export type Way = readonly Step[];

const MOST_INSTANCES = 1000;
/** Over all clauses, so that a conflict of thousands stays small enough to send. */
const MOST_PATHS = 100_000;

/** Finds the instances that a conflict's clauses hold in. A tree may be too large to list them all. */
export class Whereabouts {
  private readonly most: number;
  private readonly components: readonly Component[];
  /** By the component that is held. */
  private holdings?: ReadonlyMap<string, readonly Holding[]>;
  private readonly known = new Map<string, Way[]>();
  /** By component and path: the instances that the clauses of those above speak of. */
  private readonly named = new Map<string, Map<string, Way>>();

  constructor(
    private readonly model: Model,
    root: string,
    clauses: readonly Clause[],
  ) {
    this.most = Math.min(MOST_INSTANCES, Math.ceil(MOST_PATHS / (clauses.length + 1)));
    this.components = componentsUnder(model, [root]);
    for (const { owner, statement } of clauses) {
      const below = statement ? waysIn(statement.predicate) : [];
      for (const way of below.length > 0 ? this.involved(owner) : []) {
        for (const rest of below) this.name([...way, ...rest]);
      }
    }
  }

  /** Of a component or, for a port type, of the components that have such a port. */
  instances(owner: string): readonly Way[] {
    if (!this.known.has(owner)) this.known.set(owner, this.search(this.holdersOf(owner)));
    return this.known.get(owner)!;
  }

  /** Those that other clauses speak of or, with none, all. */
  involved(owner: string): readonly Way[] {
    const named = [...this.holdersOf(owner)].flatMap((name) => [
      ...(this.named.get(name)?.values() ?? []),
    ]);
    return named.length > 0 ? named.slice(0, this.most) : this.instances(owner);
  }

  private name(way: Way): void {
    way.forEach(({ component }, depth) => {
      if (!this.named.has(component)) this.named.set(component, new Map());
      const ways = this.named.get(component)!;
      const prefix = way.slice(0, depth + 1);
      if (ways.size < this.most) ways.set(pathAlong(prefix), prefix);
    });
  }

  private holdersOf(owner: string): Set<string> {
    if (this.model.components.has(owner)) return new Set([owner]);
    const holders = this.components.filter(({ members }) =>
      [...members.values()].some((member) => member.kind === 'port' && member.portType === owner),
    );
    return new Set(holders.map(({ name }) => name));
  }

  private search(wanted: ReadonlySet<string>): Way[] {
    this.holdings ??= groupBy(this.components.flatMap(holdingsOf), ({ step }) => step.component);
    const leadThere = new Set(wanted);
    for (const name of leadThere)
      for (const { holder } of this.holdings.get(name) ?? []) leadThere.add(holder);
    const onward = groupBy(
      [...leadThere].flatMap((name) => this.holdings!.get(name) ?? []).sort((a, b) => a.at - b.at),
      ({ holder }) => holder,
    );
    const found: Way[] = [];
    const visit = (name: string, way: Way): void => {
      if (wanted.has(name)) found.push(way);
      for (const { step } of onward.get(name) ?? [])
        if (found.length < this.most) visit(step.component, [...way, step]);
    };
    visit(this.components[0]!.name, []);
    return found;
  }
}

interface Holding {
  readonly holder: string;
  readonly step: Step;
  /** Its place among the holder's children. */
  readonly at: number;
}

function holdingsOf({ name, shared, configurations }: Component): Holding[] {
  const steps = [shared, ...configurations].flatMap(childrenIn);
  const distinct = new Map(steps.map((step) => [childId(step), step]));
  return [...distinct.values()].map((step, at) => ({ holder: name, step, at }));
}

export function pathAlong(way: Way): string {
  return pathOf({ steps: way, key: '' });
}

function waysIn(predicate: Expression): Way[] {
  return placesIn(predicate)
    .map(({ steps }) => steps)
    .filter((way) => way.length > 0);
}
