import { joinPath, type Step } from '@core/model/expression';
import type { Component, Presence, Subcomponent } from '@core/model/model';
import type { ValueType } from '@core/model/value-type';
import type { Witness } from '@core/solution/witness';
import type { Script } from '../../smt/script';
import { and, FALSE, implies, not, or, type Term } from '../../smt/term';
import { childId, type Leeway, type Plan } from './plan';
import type { ValueCodes } from './value-codes';

export interface Surroundings {
  readonly script: Script;
  readonly codes: ValueCodes;
  readonly components: ReadonlyMap<string, Component>;
}

/** The symbols of one instance, each declared when it is first needed. */
export class EncodedInstance {
  readonly path: string;
  readonly children = new Map<string, EncodedInstance>();
  readonly values = new Map<string, Term>();
  /** Of each configuration that is written out or asked about. */
  readonly elections = new Map<number, Term>();
  /** Of sets of configurations, by their indices. */
  readonly presences = new Map<
    string,
    { readonly among: readonly number[]; readonly term: Term }
  >();
  /** True when it elects a configuration that is not written out. */
  readonly other: Term;

  constructor(
    private readonly surroundings: Surroundings,
    readonly component: Component,
    readonly present: Term,
    /** Absent for a stub. */
    readonly plan: Plan | undefined,
    readonly parent?: EncodedInstance,
    readonly step?: Step,
  ) {
    this.path = joinPath(parent?.path ?? '', step?.key ?? '');
    this.other = plan ? this.elect(plan) : present;
  }

  /** What a stub stands for; absent where it can be present only in a configuration not written out. */
  get stub(): Witness | undefined {
    return this.step && this.parent?.plan?.stubs.get(childId(this.step));
  }

  get leeway(): Leeway | undefined {
    return this.step && !this.plan ? this.parent?.plan?.leeways.get(childId(this.step)) : undefined;
  }

  label(what: string): () => string {
    return () => joinPath(this.path, what);
  }

  elected(configuration: number): Term {
    return this.elections.get(configuration) ?? this.presence([configuration]);
  }

  presence(among: Presence): Term {
    if (among === 'always' || among.length === this.component.configurations.length)
      return this.present;
    const id = among.join();
    let known = this.presences.get(id);
    if (!known) {
      const { script } = this.surroundings;
      const label = (): string =>
        `${this.path} is ${among.map((index) => this.nameOf(index)).join(' or ')}`;
      const written = among.flatMap((index) => this.elections.get(index) ?? []);
      if (written.length === 0) this.plan?.wishes.add(among[0]!);
      if (written.length < among.length)
        written.push(and([this.other, script.declare('Bool', label)]));
      known = { among, term: script.name(or(written), label) };
      this.presences.set(id, known);
    }
    return known.term;
  }

  memberPresence(name: string): Term {
    return this.presence(this.component.members.get(name)!.presence);
  }

  value(key: string, type: ValueType): Term {
    let term = this.values.get(key);
    if (!term) {
      term = this.surroundings.codes.declare(type, this.label(key));
      this.values.set(key, term);
    }
    return term;
  }

  child(step: Step): EncodedInstance {
    const id = childId(step);
    let child = this.children.get(id);
    if (!child) {
      const component = this.surroundings.components.get(step.component)!;
      const present = this.presence(this.whereDeclared(step));
      child = new EncodedInstance(
        this.surroundings,
        component,
        present,
        this.plan?.opened.get(id),
        this,
        step,
      );
      this.children.set(id, child);
    }
    return child;
  }

  follow(steps: readonly Step[]): EncodedInstance {
    return steps.reduce<EncodedInstance>((instance, step) => instance.child(step), this);
  }

  whereDeclared({ member, component }: Step): Presence {
    return (this.component.members.get(member) as Subcomponent).alternatives.get(component)!;
  }

  private nameOf(configuration: number): string {
    return this.component.configurations[configuration]!.name;
  }

  /** Each configuration may be elected only if no earlier one is, and the last takes what is left. */
  private elect({ configurations, isComplete }: Plan): Term {
    const { script } = this.surroundings;
    let undecided = this.present;
    for (const index of configurations) {
      const label = (): string => `${this.path} is ${this.nameOf(index)}`;
      if (isComplete && this.elections.size === configurations.size - 1) {
        this.elections.set(index, script.name(undecided, label));
        return FALSE;
      }
      if (this.elections.size > 0) undecided = script.name(undecided, () => `${label()} or later`);
      const elected = script.declare('Bool', label);
      script.assert(implies(elected, undecided));
      this.elections.set(index, elected);
      undecided = and([undecided, not(elected)]);
    }
    return script.name(undecided, () => `${this.path} is another`);
  }
}
