import type Fraction from 'fraction.js';
import { fieldKey, joinPath, type Place, type Step } from '../model/expression';
import {
  type Body,
  type Component,
  type Configuration,
  elementKeys,
  isNeed,
  type Model,
  type PortMember,
} from '../model/model';
import { ZERO } from '../model/value';
import type { Witness } from './witness';

/** One end of a made link, on its way down from the instance that made the link. */
interface End {
  readonly place: Place;
  /** How many of its steps have been taken. */
  readonly depth: number;
  readonly isProvider: boolean;
  readonly maker: Instance;
  readonly opposite: Place;
}

export interface PortOf {
  readonly instance: Instance;
  readonly key: string;
}

/** A present instance of a solution. Only those that are asked for come into being. */
export class Instance {
  readonly component: Component;
  readonly path: string;
  private readonly visited = new Map<string, Instance>();
  private routed?: { atPorts: Map<string, End[]>; intoChildren: Map<string, End[]> };

  constructor(
    readonly model: Model,
    readonly witness: Witness,
    readonly parent?: Instance,
    readonly key = '',
    private readonly endsFromAbove: readonly End[] = [],
  ) {
    this.component = model.components.get(witness.component)!;
    this.path = joinPath(parent?.path ?? '', key);
  }

  get configuration(): Configuration {
    return this.component.configurations[this.witness.configuration]!;
  }

  get bodies(): readonly Body[] {
    return [this.component.shared, this.configuration];
  }

  /** How far the links of the instances above reach into this one. */
  get reach(): 'none' | 'ports' | 'inside' {
    if (this.endsFromAbove.length === 0) return 'none';
    const goesOn = this.endsFromAbove.some(({ place, depth }) => depth < place.steps.length);
    return goesOn ? 'inside' : 'ports';
  }

  child(key: string): Instance | undefined {
    const witness = this.witness.children.get(key);
    if (witness && !this.visited.has(key)) {
      const ends = this.ends().intoChildren.get(key);
      this.visited.set(key, new Instance(this.model, witness, this, key, ends));
    }
    return this.visited.get(key);
  }

  children(): Instance[] {
    return [...this.witness.children.keys()].map((key) => this.child(key)!);
  }

  /** Those that have been asked for, in the order of their declaration. */
  visitedChildren(): Instance[] {
    if (this.visited.size === 0) return [];
    return [...this.witness.children.keys()].flatMap((key) => this.visited.get(key) ?? []);
  }

  /** The present instance at a path such as `rig.cams[0]`; the empty path is this one. */
  at(path: string): Instance | undefined {
    const keys = path === '' ? [] : path.split('.');
    return keys.reduce<Instance | undefined>((instance, key) => instance?.child(key), this);
  }

  follow(steps: readonly Step[]): Instance | undefined {
    return steps.reduce<Instance | undefined>((instance, { key, component }) => {
      const child = instance?.child(key);
      return child?.witness.component === component ? child : undefined;
    }, this);
  }

  /** Each element of each present port. */
  ports(): { key: string; member: PortMember }[] {
    const ports: { key: string; member: PortMember }[] = [];
    for (const { declarations } of this.bodies) {
      for (const { member } of declarations) {
        if (member.kind !== 'port') continue;
        for (const key of elementKeys(member)) ports.push({ key, member });
      }
    }
    return ports;
  }

  /** The distinct ports that are linked to this one, by any instance. */
  linkedTo(key: string, side: 'consumers' | 'providers'): PortOf[] {
    const found = new Map<string, PortOf>();
    for (const { isProvider, maker, opposite } of this.ends().atPorts.get(key) ?? []) {
      const instance = isProvider === (side === 'consumers') && maker.follow(opposite.steps);
      if (instance)
        found.set(joinPath(instance.path, opposite.key), { instance, key: opposite.key });
    }
    return [...found.values()];
  }

  /** What the linked consumers draw from an additive field of the port. */
  load(port: string, field: string): Fraction {
    return this.linkedTo(port, 'consumers').reduce(
      (sum, { instance, key }) =>
        sum.add(instance.witness.values.get(fieldKey(key, field)) as Fraction),
      ZERO,
    );
  }

  /** Its own needs that no link serves; the root has none. */
  openNeeds(): string[] {
    const needs = this.parent ? this.ports().filter(({ member }) => isNeed(member.direction)) : [];
    return needs
      .map(({ key }) => key)
      .filter((key) => this.linkedTo(key, 'providers').length === 0);
  }

  private ends(): NonNullable<Instance['routed']> {
    if (this.routed) return this.routed;
    const own = this.witness.links.flatMap(({ consumer, provider }): End[] => [
      { place: consumer, opposite: provider, isProvider: false, depth: 0, maker: this },
      { place: provider, opposite: consumer, isProvider: true, depth: 0, maker: this },
    ]);
    this.routed = { atPorts: new Map(), intoChildren: new Map() };
    for (const end of [...this.endsFromAbove, ...own]) {
      const step = end.place.steps[end.depth];
      const [lists, key] = step
        ? [this.routed.intoChildren, step.key]
        : [this.routed.atPorts, end.place.key];
      if (!lists.has(key)) lists.set(key, []);
      lists.get(key)!.push(step ? { ...end, depth: end.depth + 1 } : end);
    }
    return this.routed;
  }
}
