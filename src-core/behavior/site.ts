import type { Dynamics } from '../model/dynamics';
import { elementKey, joinPath, type Place, type Step } from '../model/expression';
import type { Instance } from '../solution/instance';
import type { Witness } from '../solution/witness';

/** The index of each `[*]` binder, by its name. */
export type Indices = ReadonlyMap<string, number>;

export const NO_INDICES: Indices = new Map();

/**
 * An instance of the running system. It differs from the solution's only in `[*]` arrays, whose
 * elements are all copies of the solution's one.
 */
export class Site {
  /** Its number, if it has a behaviour. */
  automaton?: number;
  /** Their numbers, by name. */
  readonly variables = new Map<string, number>();
  private readonly visited = new Map<string, Site>();

  constructor(
    readonly instance: Instance,
    readonly path: string,
    private readonly sizeOf: (array: string) => number,
  ) {}

  get dynamics(): Dynamics[] {
    return this.instance.bodies.flatMap(({ dynamics }) => dynamics ?? []);
  }

  follow(steps: readonly Step[], indices: Indices): Site | undefined {
    return steps.reduce<Site | undefined>((site, { member, key, binder, component }) => {
      const child = site?.child(member, binder ? elementKey(member, indices.get(binder)) : key);
      return child?.instance.component.name === component ? child : undefined;
    }, this);
  }

  /** None if the array is absent. */
  elementsOf({ steps, member }: Place, indices: Indices): Site[] {
    return this.follow(steps, indices)?.elements(member) ?? [];
  }

  /** It, and those below it that `matter`, in the order of their declaration. */
  collect(matters: (witness: Witness) => boolean, into: Site[] = []): Site[] {
    into.push(this);
    for (const [key, witness] of this.instance.witness.children) {
      if (!matters(witness)) continue;
      const member = key.split('[')[0]!;
      for (const child of this.isAnySize(member)
        ? this.elements(member)
        : [this.child(member, key)!])
        child.collect(matters, into);
    }
    return into;
  }

  private elements(member: string): Site[] {
    const size = this.isAnySize(member)
      ? this.sizeOf(joinPath(this.path, member))
      : this.instance.component.members.get(member)!.size!;
    const keys = Array.from({ length: size }, (_, index) => elementKey(member, index));
    return keys.flatMap((key) => this.child(member, key) ?? []);
  }

  private child(member: string, key: string): Site | undefined {
    if (!this.visited.has(key)) {
      const instance = this.instance.child(this.isAnySize(member) ? elementKey(member, 0) : key);
      if (instance)
        this.visited.set(key, new Site(instance, joinPath(this.path, key), this.sizeOf));
    }
    return this.visited.get(key);
  }

  private isAnySize(name: string): boolean {
    const member = this.instance.component.members.get(name);
    return member?.kind === 'subcomponent' && member.isAnySize === true;
  }
}
