import type { Step } from '@core/model/expression';
import type { Component, Model } from '@core/model/model';
import { TreeSizes } from '@core/model/tree-size';
import type { Witness } from '@core/solution/witness';
import { withDeadline } from '../../smt/abort';
import type { Valuation } from '../../smt/script';
import type { Answer, Query, Solver, Unknown } from '../../smt/solver';
import { and, type Term } from '../../smt/term';
import { Blame } from './blame';
import { stateConvexHulls } from './convex-hull';
import { type Demand, demandOn } from './demand';
import type { EncodedInstance } from './encoded-instance';
import { Encoding, type Shortcut } from './encoding';
import { Knowledge } from './knowledge';
import { likelyMapping } from './likely-mapping';
import { childId, childrenIn, Plan } from './plan';
import { Reaches } from './reach';
import { PIERCED, readWitness } from './read-witness';
import { dropSpareLinks } from './spare-links';
import type { SummaryStore } from './summary-store';
import type { Tuning } from './tuning';

export type Finding =
  | { readonly kind: 'witness'; readonly witness: Witness }
  /** `given` is as much of a demand as it takes. */
  | { readonly kind: 'infeasible'; readonly given?: Demand }
  /** Of a summary: it has no solution in isolation, but links from outside may give it one. */
  | { readonly kind: 'dependent' }
  | Unknown;

const LARGEST_PLAN = 300_000;
const MOST_INQUIRIES = 2_000;
const MOST_REFUSALS = 4;
const GUESS_MILLISECONDS = 3_000;
const SUMMARY_MILLISECONDS = 5_000;

/** Looks for a solution, writing out only as much of the instance tree as the solver's answers demand. */
export class Search {
  readonly sizes: TreeSizes;
  private readonly reaches: Reaches;
  private readonly summaries: Map<string, Finding>;
  private readonly knowledge: Knowledge;

  constructor(
    private readonly model: Model,
    private readonly isClosed: boolean,
    private readonly solver: Solver,
    private readonly signal: AbortSignal,
    private readonly tuning: Tuning,
    private readonly store: SummaryStore,
  ) {
    this.sizes = new TreeSizes(model);
    this.reaches = new Reaches(model);
    const stock = store.for(model, [isClosed, ...this.reaches.portsLinkedFromAfar()].join());
    this.summaries = stock.summaries;
    this.knowledge = new Knowledge({ model, reaches: this.reaches, isClosed }, stock.lore);
  }

  whole(root: Component): Promise<Finding> {
    return this.solve(new Plan(root).unfold(this.model), false);
  }

  bySummaries(root: Component): Promise<Finding> {
    return this.sizes.of(root).parts <= this.tuning.smallRoot
      ? this.whole(root)
      : this.solve(new Plan(root), false);
  }

  private async solve(plan: Plan, hasOutside: boolean, demand?: Demand): Promise<Finding> {
    const { model, reaches, isClosed, knowledge } = this;
    const isInfeasible = (name: string): boolean => this.summaries.get(name)?.kind === 'infeasible';
    let mustBeIsolated = true;
    const blame = new Blame(this.tuning.patience);
    const near = demand ? 0 : this.tuning.nearStub;
    for (;;) {
      const obstacle = await this.prepare(plan);
      if (obstacle) return obstacle;
      const problem = {
        model,
        reaches,
        plan,
        isClosed,
        hasOutside,
        isInfeasible,
        demand,
        knowledge,
      };
      const encoding = new Encoding(problem);
      const { script, shortcuts, suppositions, ledger } = encoding;
      // The tables, which otherwise decide tight budgets, give way on links by choice.
      if (ledger.mappings.length > 0) stateConvexHulls(encoding, knowledge);
      const assumptions = [...shortcuts.keys(), ...suppositions.keys()];
      if (ledger.isolation && mustBeIsolated) assumptions.push(ledger.isolation);

      const ask = (query: Query): Promise<Answer> => this.ask(query, hasOutside);
      const answer =
        (await this.guess(encoding, assumptions)) ?? (await ask(script.query(assumptions)));
      if (answer.kind === 'unknown') return answer;
      if (answer.kind === 'sat') {
        if (!mustBeIsolated) return { kind: 'dependent' };
        const valueOf = await dropSpareLinks(
          encoding,
          assumptions,
          script.valuation(answer.values),
          ask,
        );
        const isBacked = await this.backStubs(encoding, valueOf);
        if (!isBacked) continue;
        const witness = readWitness(encoding, valueOf);
        if (witness) return { kind: 'witness', witness };
        return {
          kind: 'unknown',
          reason: 'solver-failed',
          detail: "The solver's model elects no configuration.",
        };
      }
      if (answer.failed.length === 0) {
        if (!demand) this.store.refutations.set(plan.component.name, problem);
        return { kind: 'infeasible', given: [] };
      }
      const failed = new Set(answer.failed);
      const given = [...suppositions.keys()].filter(({ text }) => failed.has(text));
      if (given.length === failed.size) {
        // As for the whole model, only a plain check is proof.
        const { kind } = await ask(script.query([], and(given)));
        if (kind !== 'unsat') return { kind: 'dependent' };
        return { kind: 'infeasible', given: given.map((term) => suppositions.get(term)!) };
      }
      const blamed = [...shortcuts].flatMap(([{ text }, shortcut]) =>
        failed.has(text) ? [shortcut] : [],
      );
      if (blamed.length > 0) this.refine(blame.assign(blamed, [...shortcuts.values()]), near);
      else if (ledger.isolation && mustBeIsolated) mustBeIsolated = false;
      else
        return {
          kind: 'unknown',
          reason: 'solver-failed',
          detail: 'The solver blamed an assumption that was not made.',
        };
    }
  }

  private async guess(
    encoding: Encoding,
    assumptions: readonly Term[],
  ): Promise<Answer | undefined> {
    const mapping = likelyMapping(encoding, this.knowledge);
    if (!mapping) return undefined;
    const query = encoding.script.query(assumptions, mapping);
    const answer = await this.solver.solve(query, withDeadline(this.signal, GUESS_MILLISECONDS));
    return answer.kind === 'sat' ? answer : undefined;
  }

  /** A part may be harder alone than in its place, so no summary gets long. */
  private async ask(query: Query, isSummary: boolean): Promise<Answer> {
    if (!isSummary) return this.solver.solve(query, this.signal);
    const answer = await this.solver.solve(query, withDeadline(this.signal, SUMMARY_MILLISECONDS));
    const ranOut = answer.kind === 'unknown' && answer.reason === 'timeout' && !this.signal.aborted;
    return ranOut ? { ...answer, reason: 'solver-gave-up' } : answer;
  }

  private refine(blamed: readonly Shortcut[], near: number): void {
    for (const shortcut of blamed) {
      if (shortcut.kind === 'narrow') shortcut.plan.widen();
      else this.release(shortcut.instance, near);
    }
  }

  private release({ parent, step, component, leeway, path }: EncodedInstance, near: number): void {
    const isLarge = this.sizes.of(component).parts > this.tuning.smallStub;
    const isNear = path.split('.').length <= near;
    if (!isLarge || isNear || this.knowledge.inquiries > MOST_INQUIRIES)
      this.open(parent!.plan!, step!);
    else if (leeway) leeway.isFree = true;
    else parent!.plan!.leeways.set(childId(step!), { isFree: false, refusals: 0 });
  }

  /** Finds each stub with leeway a witness that is as the solver took it; says whether all have one. */
  private async backStubs(encoding: Encoding, valueOf: Valuation): Promise<boolean> {
    let isBacked = true;
    for (const instance of encoding.instances) {
      const { leeway, component, parent, step } = instance;
      if (!leeway || !valueOf(instance.present)) continue;
      const demand = demandOn(instance, valueOf, encoding);
      const finding = await this.knowledge.answer(component, demand, async () =>
        this.knowledge.inquiries > MOST_INQUIRIES
          ? { kind: 'dependent' }
          : this.solve(this.planFor(component.name, instance.stub), true, demand),
      );
      if (finding.kind === 'witness') parent!.plan!.stubs.set(childId(step!), finding.witness);
      else if (finding.kind !== 'infeasible' || ++leeway.refusals > MOST_REFUSALS)
        this.open(parent!.plan!, step!);
      isBacked &&= finding.kind === 'witness';
    }
    return isBacked;
  }

  /** Opens what the written statements reach into, and finds a witness for every other child. */
  private async prepare(root: Plan): Promise<Unknown | undefined> {
    let count = 0;
    for (const plan of root.descendants()) {
      if (++count > LARGEST_PLAN && !root.isUnfolded) {
        const detail = `Deciding this would need over ${LARGEST_PLAN.toLocaleString('en')} instances written out.`;
        return { kind: 'unknown', reason: 'solver-gave-up', detail };
      }
      for (const body of plan.bodies()) {
        const { entered, pierced, touched } = this.reaches.of(body);
        // These get written out in full, so a summary of each would be a query for nothing.
        for (const [step] of plan === root ? touched : [])
          if (this.isSmall(step!.component)) this.open(plan, step!);
        for (const step of plan.isUnfolded ? [] : childrenIn(body)) {
          if (plan.opened.get(childId(step))?.isUnfolded) continue;
          const obstacle = this.summaries.has(step.component)
            ? undefined
            : await this.summarise(step.component);
          if (obstacle) return obstacle;
          this.standIn(plan, step);
        }
        for (const steps of plan === root ? [...touched, ...entered] : entered)
          this.openAlong(plan, steps);
        for (const steps of pierced)
          this.openAlong(plan, steps).forEach((opened) => (opened.isPierced = true));
      }
    }
    return undefined;
  }

  private async summarise(name: string): Promise<Unknown | undefined> {
    const finding = await this.solve(this.planFor(name), true);
    if (finding.kind === 'unknown' && finding.reason !== 'solver-gave-up') return finding;
    this.summaries.set(name, finding);
    if (finding.kind === 'witness') this.store.favourites.set(name, finding.witness.configuration);
    return undefined;
  }

  private standIn(plan: Plan, step: Step): void {
    const id = childId(step);
    const summary = this.summaries.get(step.component)!;
    if (plan.opened.has(id) || plan.stubs.has(id) || summary.kind === 'infeasible') return;
    const witness = [this.inherited(plan, step), this.summaryOf(step)].find(
      (known) => known && !PIERCED.has(known),
    );
    if (witness) plan.stubs.set(id, witness);
    else this.open(plan, step);
  }

  private openAlong(start: Plan, steps: readonly Step[]): Plan[] {
    let plan = start;
    return steps.map((step) => (plan = this.open(plan, step)));
  }

  private open(parent: Plan, step: Step): Plan {
    const id = childId(step);
    if (!parent.opened.has(id)) {
      parent.opened.set(
        id,
        this.planFor(step.component, this.inherited(parent, step) ?? this.summaryOf(step)),
      );
      parent.stubs.delete(id);
    }
    return parent.opened.get(id)!;
  }

  private planFor(name: string, hint?: Witness): Plan {
    const component = this.model.components.get(name)!;
    const plan = new Plan(component, hint, this.store.favourites.get(name));
    return this.isSmall(name) ? plan.unfold(this.model) : plan;
  }

  private isSmall(name: string): boolean {
    return this.sizes.of(this.model.components.get(name)!).parts <= this.tuning.smallPart;
  }

  private inherited({ hint }: Plan, { key, component }: Step): Witness | undefined {
    const witness = hint?.children.get(key);
    return witness?.component === component ? witness : undefined;
  }

  private summaryOf({ component }: Step): Witness | undefined {
    const summary = this.summaries.get(component);
    return summary?.kind === 'witness' ? summary.witness : undefined;
  }
}
