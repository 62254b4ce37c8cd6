import { groupBy } from '../group-by';
import type * as declared from '../model/dynamics';
import { joinPath } from '../model/expression';
import type { Body } from '../model/model';
import { isEnumeration, type ValueType } from '../model/value-type';
import type { Instance } from '../solution/instance';
import type { Witness } from '../solution/witness';
import type { Span } from '../syntax/span';
import { BehaviorError } from './behavior-error';
import { exactOf } from '../model/exact';
import { ALWAYS, evaluate, NEVER } from './formula';
import { Lowering } from './lower';
import { type Bound, rulesOf, type SiteRule } from './rules';
import { type Indices, NO_INDICES, Site } from './site';
import { fits } from './steps';
import type { Automaton, Guarded, Interaction, Never, Party, System, Variable } from './system';

const MOST_AUTOMATA = 200_000;

/**
 * The behaviour of a solution, whose properties keep their values. `sizeOf` gives the size of the
 * `[*]` array at a path. Throws a `BehaviorError`.
 */
export function instantiate(root: Instance, sizeOf: (array: string) => number = () => 1): System {
  return new Instantiation(new Site(root, '', sizeOf).collect(hasBehavior(root))).system;
}

/** Whether there is any in an instance or below it. Witnesses are shared, so each is asked once. */
function hasBehavior(root: Instance): (witness: Witness) => boolean {
  const sizes = new Map<Witness, number>();
  const count = (witness: Witness): number => {
    if (sizes.has(witness)) return sizes.get(witness)!;
    const { shared, configurations } = root.model.components.get(witness.component)!;
    const isActive = ({ dynamics }: Body): boolean =>
      Boolean(dynamics?.behavior || dynamics?.interactions.length || dynamics?.nevers.length);
    let size = Number([shared, configurations[witness.configuration]!].some(isActive));
    for (const child of witness.children.values()) size += count(child);
    sizes.set(witness, size);
    return size;
  };
  if (count(root.witness) > MOST_AUTOMATA) {
    const message = `More than ${MOST_AUTOMATA.toLocaleString('en')} instances have a behaviour.`;
    throw new BehaviorError('limit', message, {
      owner: root.component.name,
      span: { from: 0, to: 0 },
    });
  }
  return (witness) => count(witness) > 0;
}

class Instantiation {
  readonly system: System;
  private readonly automata: Automaton[];
  private readonly variables: Variable[] = [];
  private readonly lowering: Lowering;
  /** By automaton, then by event; a receiver's has a `*` in front. */
  private readonly parties: Map<string, Party>[];

  constructor(sites: readonly Site[]) {
    const behaving = sites.flatMap((site) =>
      site.dynamics.flatMap(({ behavior }) => (behavior ? [{ site, behavior }] : [])),
    );
    this.lowering = new Lowering(behaving.map(({ behavior }) => behavior.locations));
    // An edge may read any automaton below its own, so all are numbered before the first edge.
    behaving.forEach(({ site, behavior }, automaton) => {
      site.automaton = automaton;
      for (const variable of behavior.variables) this.addVariable(site, variable);
    });
    this.automata = behaving.map(({ site, behavior }) => this.automatonOf(site, behavior));
    this.parties = behaving.map(() => new Map());

    this.system = {
      automata: this.automata,
      variables: this.variables,
      interactions: [
        ...rulesOf(sites, ({ interactions }) => interactions).flatMap((rule) =>
          rule.bindings.flatMap((bound) => this.interactionOf(rule, bound) ?? []),
        ),
        ...this.automata.flatMap(stepsOf),
      ],
      nevers: rulesOf(sites, ({ nevers }) => nevers).flatMap((rule) => this.neversOf(rule)),
      literals: this.lowering.literals,
    };
  }

  private addVariable(site: Site, { name, type, initial, span }: declared.Variable): void {
    const limits = this.limitsOf(type);
    const formula = this.lowering.formula(initial, site, NO_INDICES);
    const start = evaluate(formula, { locations: [], values: [] });
    const source = sourceAt(site, span);
    const variable = { automaton: site.automaton!, name, type, source, initial: start, ...limits };
    if (!fits(start, variable)) {
      const message = `'${joinPath(site.path, name)}' starts with no value of its type.`;
      throw new BehaviorError('type-mismatch', message, source);
    }
    site.variables.set(name, this.variables.push(variable) - 1);
  }

  private limitsOf({ sort, range }: ValueType): Pick<Variable, 'low' | 'high'> {
    if (range) return { low: exactOf(range.low), high: exactOf(range.high) };
    if (sort === 'boolean') return { low: 0, high: 1 };
    if (!isEnumeration(sort)) return { low: -Infinity, high: Infinity };
    const codes = sort.literals.map((literal) => Number(this.lowering.code(literal)));
    return { low: Math.min(...codes), high: Math.max(...codes) };
  }

  private automatonOf(site: Site, { locations, finals, edges }: declared.Behavior): Automaton {
    const numbered = (name: string): number => locations.indexOf(name);
    return {
      path: site.path,
      component: site.instance.component.name,
      locations,
      final: finals.map(numbered),
      variables: [...site.variables.values()],
      edges: edges.map((edge) => ({
        event: edge.event,
        isStep: edge.isStep,
        from: edge.sources.map(numbered),
        to: numbered(edge.target),
        ...this.guarded(edge, edge.span, site, NO_INDICES),
      })),
    };
  }

  private guarded(
    { guard, updates }: Pick<declared.Edge, 'guard' | 'updates'>,
    span: Span,
    site: Site,
    indices: Indices,
  ): Guarded {
    return {
      guard: this.lowering.formula(guard, site, indices),
      updates: updates.flatMap(({ variable: { steps, key }, value }) => {
        const variable = site.follow(steps, indices)?.variables.get(key);
        if (variable === undefined) return [];
        return [{ variable, value: this.lowering.formula(value, site, indices) }];
      }),
      source: sourceAt(site, span),
    };
  }

  /** Nothing if a participant is absent, or is also another. */
  private interactionOf(
    { site, rule }: SiteRule<declared.InteractionCase>,
    { binding, indices, label }: Bound<declared.InteractionCase>,
  ): Interaction | undefined {
    const parties: Party[] = [];
    const named = new Set<number>();
    for (const { steps, event } of binding.participants) {
      const automaton = site.follow(steps, indices)?.automaton;
      if (automaton === undefined || named.has(automaton)) return undefined;
      named.add(automaton);
      parties.push(this.party(automaton, event, false));
    }
    const { broadcast } = binding;
    for (const { automaton } of broadcast ? site.elementsOf(broadcast.array, indices) : []) {
      if (automaton !== undefined && !named.has(automaton))
        parties.push(this.party(automaton, broadcast!.event, true));
    }
    const guarded = this.guarded(binding, rule.span, site, indices);
    const interaction = {
      label,
      name: rule.name,
      instance: site.path,
      isStep: false,
      parties,
      ...guarded,
    };
    this.refuseDoubleUpdates(interaction);
    return interaction;
  }

  private party(automaton: number, event: string, isReceiver: boolean): Party {
    const [known, key] = [this.parties[automaton]!, isReceiver ? `*${event}` : event];
    if (!known.has(key)) {
      const edges = this.automata[automaton]!.edges.filter(
        (one) => one.event === event && !one.isStep,
      );
      known.set(key, { automaton, event, edges, isReceiver });
    }
    return known.get(key)!;
  }

  private refuseDoubleUpdates({ label, parties, updates, source }: Interaction): void {
    for (const update of updates) {
      const { automaton, name } = this.variables[update.variable]!;
      const edges = parties.find((party) => party.automaton === automaton)?.edges ?? [];
      const all = [...updates, ...edges.flatMap((edge) => edge.updates)];
      if (all.some((other) => other !== update && other.variable === update.variable)) {
        const path = joinPath(this.automata[automaton]!.path, name);
        throw new BehaviorError('double-update', `'${label}' updates '${path}' twice.`, source);
      }
    }
  }

  private neversOf({ site, rule, name, bindings }: SiteRule<declared.NeverCase>): Never[] {
    const common = { name: rule.name, instance: site.path, source: sourceAt(site, rule.span) };
    if (bindings.length === 0) return [{ ...common, label: name, predicate: NEVER }];
    return bindings.map(({ binding, indices, label }) => ({
      ...common,
      label,
      predicate: this.lowering.formula(binding.predicate, site, indices),
    }));
  }
}

function stepsOf({ path, edges }: Automaton, automaton: number): Interaction[] {
  const steps = edges.filter(({ isStep }) => isStep);
  return [...groupBy(steps, ({ event }) => event)].map(([event, edges]) => ({
    label: joinPath(path, event),
    name: event,
    instance: path,
    isStep: true,
    parties: [{ automaton, event, edges, isReceiver: false }],
    guard: ALWAYS,
    updates: [],
    source: edges[0]!.source,
  }));
}

function sourceAt({ instance }: Site, span: Span): Guarded['source'] {
  return { owner: instance.component.name, span };
}
