import type { Expression, Step } from '@core/model/expression';
import {
  type Body,
  elementKeys,
  isNeed,
  type Model,
  type Statement,
  type Subcomponent,
} from '@core/model/model';
import { Script } from '../../smt/script';
import { and, FALSE, implies, not, type Term, TRUE } from '../../smt/term';
import { type Demand, meets, type Supposition } from './demand';
import { EncodedInstance } from './encoded-instance';
import type { Knowledge } from './knowledge';
import { Ledger } from './ledger';
import { childrenIn, type Plan } from './plan';
import type { Reaches } from './reach';
import { followsWitness, loosen } from './stand-in';
import { type Tools, Translator } from './translate';
import { isEmpty, ValueCodes } from './value-codes';

export interface Problem {
  readonly model: Model;
  readonly reaches: Reaches;
  readonly plan: Plan;
  /** Whether every need below the root must be served. */
  readonly isClosed: boolean;
  /** Whether the root stands for any instance of its component, with unknown surroundings. */
  readonly hasOutside: boolean;
  /** Numbers of the root that must have a value; see `Encoding.observations`. */
  readonly observed?: readonly Expression[];
  /** Of the root; see `Encoding.suppositions`. */
  readonly demand?: Demand;
  /** Needed where a stub has leeway. */
  readonly knowledge?: Knowledge;
  readonly isInfeasible?: (component: string) => boolean;
  /** The condition under which a statement holds, or a component is known to be infeasible. */
  readonly premiseOf?: (ground: Statement | string) => Term;
  /** Hears what the next commands of the script are about. */
  readonly announce?: (topic: Topic) => void;
}

export type Topic =
  | { readonly kind: 'statement'; readonly path: string; readonly statement: Statement }
  | { readonly kind: 'part'; readonly parent: EncodedInstance; readonly step: Step }
  | { readonly kind: 'needs' | 'links' };

/** What an assumption takes for granted, and so what to write out when it fails. */
export type Shortcut =
  | { readonly kind: 'narrow'; readonly plan: Plan }
  | { readonly kind: 'stub'; readonly instance: EncodedInstance };

/**
 * With all `shortcuts` assumed, each model of the script is a solution, once the stubs that have
 * leeway are given witnesses. With none, each solution
 * is a model of the script. A plan that is unfolded has no shortcuts: that is the exact encoding.
 */
export class Encoding implements Tools {
  readonly model: Model;
  readonly codes: ValueCodes;
  readonly ledger: Ledger;
  readonly root: EncodedInstance;
  readonly observations: readonly Term[];
  readonly instances: EncodedInstance[] = [];
  readonly shortcuts = new Map<Term, Shortcut>();
  /** The parts of the demand, each of which holds only if it is assumed. */
  readonly suppositions = new Map<Term, Supposition>();

  constructor(
    private readonly problem: Problem,
    readonly script = new Script(),
  ) {
    const { model, plan, reaches, hasOutside, isClosed } = problem;
    this.model = model;
    this.codes = new ValueCodes(script);
    this.ledger = new Ledger(model, script, this.codes, reaches, hasOutside);
    const surroundings = { script, codes: this.codes, components: model.components };
    this.root = new EncodedInstance(surroundings, plan.component, TRUE, plan);

    const atRoot = new Translator(this, this.root, -1);
    this.observations = (problem.observed ?? []).map((expression) => atRoot.observe(expression));
    for (const part of problem.demand ?? [])
      this.suppositions.set(this.assume(meets(this.root, part, this)), part);
    this.instances.push(this.root);
    for (const instance of this.instances) {
      if (instance.plan) this.writeOut(instance, instance.plan);
      for (const child of instance.children.values()) this.instances.push(child);
    }
    problem.announce?.({ kind: 'needs' });
    if (isClosed) this.instances.slice(1).forEach((instance) => this.serveNeeds(instance));
    problem.announce?.({ kind: 'links' });
    this.ledger.close();
    for (const instance of this.instances) {
      if (instance.plan) this.narrow(instance, instance.plan);
      else this.standIn(instance);
    }
  }

  private writeOut(instance: EncodedInstance, plan: Plan): void {
    const { shared, configurations } = instance.component;
    this.writeBody(instance, shared, -1, instance.present);
    for (const index of plan.configurations) {
      this.writeBody(
        instance,
        configurations[index]!,
        index,
        this.script.want(instance.elected(index)),
      );
    }
  }

  private writeBody(
    instance: EncodedInstance,
    body: Body,
    configuration: number,
    guard: Term,
  ): void {
    const { model, script } = this;
    const translator = new Translator(this, instance, configuration);
    const state = (statement: Statement, key = ''): void => {
      this.problem.announce?.({ kind: 'statement', path: instance.label(key)(), statement });
      translator.require(this.premised(guard, statement), statement.predicate);
    };
    for (const { member, component } of body.declarations) {
      if (member.size === 0) continue;
      const portType = member.kind === 'port' ? model.portTypes.get(member.portType)! : undefined;
      const types =
        member.kind === 'value' ? [member.type] : [...(portType?.fields.values() ?? [])];
      if (types.some(isEmpty)) script.assert(not(guard));
      if (component && this.problem.isInfeasible?.(component)) {
        // This also rules out the configurations that hold it and are not written out.
        const isInAll = (member as Subcomponent).alternatives.get(component) === 'always';
        script.assert(not(this.premised(isInAll ? instance.present : guard, component)));
      }
      for (const key of portType?.statements.length ? elementKeys(member) : []) {
        translator.port = { steps: [], member: member.name, key };
        for (const statement of portType!.statements) state(statement, key);
      }
    }
    for (const step of childrenIn(body)) {
      this.problem.announce?.({ kind: 'part', parent: instance, step });
      instance.child(step);
    }
    for (const statement of body.statements) state(statement);
  }

  private premised(guard: Term, ground: Statement | string): Term {
    const { premiseOf } = this.problem;
    return premiseOf ? and([guard, premiseOf(ground)]) : guard;
  }

  private serveNeeds(instance: EncodedInstance): void {
    for (const member of instance.component.members.values()) {
      if (member.kind !== 'port' || !isNeed(member.direction)) continue;
      for (const key of elementKeys(member))
        this.ledger.requireServed(instance, { steps: [], member: member.name, key });
    }
  }

  private narrow(instance: EncodedInstance, plan: Plan): void {
    for (const value of instance.values.values()) this.script.want(value);
    if (instance.other !== FALSE)
      this.shortcuts.set(this.assume(not(instance.other)), { kind: 'narrow', plan });
  }

  private standIn(instance: EncodedInstance): void {
    const { leeway, stub } = instance;
    const assumed = leeway
      ? loosen(instance, this.problem.knowledge!, this)
      : stub && followsWitness(instance, this);
    if (assumed && assumed !== TRUE && !leeway?.isFree)
      this.shortcuts.set(this.assume(assumed), { kind: 'stub', instance });
  }

  private assume(fact: Term): Term {
    const assumption = this.script.declare('Bool', () => '#assumed');
    this.script.assert(implies(assumption, fact));
    return assumption;
  }
}
