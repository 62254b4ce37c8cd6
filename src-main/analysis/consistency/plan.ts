import type { Step } from '@core/model/expression';
import { type Body, type Component, elementKeys, type Model } from '@core/model/model';
import type { Witness } from '@core/solution/witness';

export interface Leeway {
  /** Unless so, its numbers are assumed to be at their bounds. */
  isFree: boolean;
  /** How often its component could not meet what the solver made of it. */
  refusals: number;
}

/**
 * How much of an instance is written out for the solver. A child with no plan of its own is a
 * stub: it stands for a witness, and only what its surroundings read of it is encoded.
 */
export class Plan {
  /** Indices of the configurations that are written out. */
  readonly configurations = new Set<number>();
  /** Others that some statement asks for; they are the first to be added. */
  readonly wishes = new Set<number>();
  /** By `childId`. */
  readonly opened = new Map<string, Plan>();
  readonly stubs = new Map<string, Witness>();
  /** The stubs that need not follow their witness; one is sought for whatever the solver makes of them. */
  readonly leeways = new Map<string, Leeway>();
  /** Set when links from above end inside it, so that its witness is of no use elsewhere. */
  isPierced = false;
  isUnfolded = false;
  private isConfined = false;

  constructor(
    readonly component: Component,
    /** A solution of an instance like this one, from which to start. */
    readonly hint?: Witness,
    favourite = 0,
  ) {
    this.configurations.add(
      hint?.configuration ?? Math.min(favourite, component.configurations.length - 1),
    );
  }

  /** Takes one configuration as elected, and knows no witness of any child. */
  static confinedTo(component: Component, configuration: number): Plan {
    const plan = new Plan(component, undefined, configuration);
    plan.isConfined = true;
    for (const step of plan.bodies().flatMap(childrenIn)) {
      plan.leeways.set(childId(step), { isFree: true, refusals: 0 });
    }
    return plan;
  }

  get isComplete(): boolean {
    return this.isConfined || this.configurations.size === this.component.configurations.length;
  }

  bodies(): Body[] {
    const { shared, configurations } = this.component;
    return [shared, ...[...this.configurations].map((index) => configurations[index]!)];
  }

  /** Adds the wished configurations or, with none, doubles their number. */
  widen(): void {
    const before = this.configurations.size;
    for (const wish of this.wishes) this.configurations.add(wish);
    const wanted = this.configurations.size > before ? 0 : 2 * before;
    for (const index of this.component.configurations.keys()) {
      if (this.configurations.size < wanted) this.configurations.add(index);
    }
  }

  /** Writes out every configuration and every instance below. */
  unfold(model: Model): this {
    this.configurations.clear();
    for (const index of this.component.configurations.keys()) this.configurations.add(index);
    for (const step of this.bodies().flatMap(childrenIn)) {
      const id = childId(step);
      if (!this.opened.get(id)?.isUnfolded) {
        this.opened.set(id, new Plan(model.components.get(step.component)!).unfold(model));
      }
    }
    this.isUnfolded = true;
    return this;
  }

  *descendants(): Generator<Plan> {
    const plans: Plan[] = [this];
    for (const plan of plans) {
      yield plan;
      for (const child of plan.opened.values()) plans.push(child);
    }
  }
}

/** Alternatives share a key, yet are different instances. */
export function childId({ key, component }: Step): string {
  return `${key}:${component}`;
}

const declaredChildren = new WeakMap<Body, readonly Step[]>();

export function childrenIn(body: Body): readonly Step[] {
  let steps = declaredChildren.get(body);
  if (!steps) {
    steps = body.declarations.flatMap(({ member, component }) =>
      component ? elementKeys(member).map((key) => ({ member: member.name, key, component })) : [],
    );
    declaredChildren.set(body, steps);
  }
  return steps;
}
