import type { Expression, Step } from '@core/model/expression';
import type { Model } from '@core/model/model';
import { Evaluator } from '@core/solution/evaluate';
import { Instance } from '@core/solution/instance';
import { Rechecker } from '@core/solution/recheck';
import type { Witness } from '@core/solution/witness';
import { decide } from '../consistency/decide';
import type { Consistent, Solutions } from './solutions';

/** An instance whose place has refused this many grafts in a row is tried in another solution. */
const MOST_REFUSALS = 4;

export interface Election {
  readonly steps: readonly Step[];
  readonly configuration: number;
}

/**
 * Finds solutions without solving the whole model again: a part is solved once by itself, put in
 * the place of another in a known solution, and kept if the result passes the recheck.
 */
export class Grafter {
  private readonly rechecker = new Rechecker();
  private readonly parts = new Map<string, Witness | undefined>();
  /** By the parent's witness, as it was in the known solution, and the child's key. */
  private readonly refusals = new Map<Witness, Map<string, number>>();

  constructor(private readonly solutions: Solutions) {}

  /** Each list is of one instance, and none lies inside another. Adds what it finds to the solutions. */
  async graftAll(lists: readonly (readonly Election[])[]): Promise<void> {
    const open = lists.map((list) => new Set(list));
    for (const { verdict: host } of [...this.solutions.known]) {
      for (;;) {
        let grown = host;
        for (const elections of open) grown = await this.graftOne(grown, host, elections);
        if (grown === host) break;
        this.solutions.add(grown);
      }
    }
  }

  private async graftOne(
    grown: Consistent,
    host: Consistent,
    elections: Set<Election>,
  ): Promise<Consistent> {
    for (const election of [...elections]) {
      const place = host.solution.follow(election.steps);
      if (!place?.parent || this.solutions.options.signal.aborted) break;
      const refusals = this.refusals.get(place.parent.witness) ?? new Map<string, number>();
      this.refusals.set(place.parent.witness, refusals);
      const count = refusals.get(place.key) ?? 0;
      if (count >= MOST_REFUSALS) break;

      elections.delete(election);
      const part = await this.partFor(place.component.name, election.configuration);
      if (!part) continue;
      const onGrown = this.grafted(grown, election, part);
      // Earlier grafts may have used up the room that the host had.
      const found = onGrown ?? (grown === host ? undefined : this.grafted(host, election, part));
      if (found) {
        if (!onGrown) this.solutions.add(grown);
        refusals.delete(place.key);
        return found;
      }
      refusals.set(place.key, count + 1);
      elections.add(election);
    }
    return grown;
  }

  private grafted(onto: Consistent, { steps }: Election, part: Witness): Consistent | undefined {
    const { model, witness } = onto.solution;
    const solution = new Instance(model, replaced(model, witness, steps, part));
    const result = this.rechecker.check(solution);
    return result.kind === 'sound'
      ? { kind: 'consistent', solution, openNeeds: result.openNeeds }
      : undefined;
  }

  private async partFor(name: string, configuration: number): Promise<Witness | undefined> {
    const probe = `${name}#${configuration}`;
    if (this.parts.has(probe)) return this.parts.get(probe);
    const { model, root } = this.solutions;
    const component = model.components.get(name)!;
    const predicate: Expression = { kind: 'configured', sort: 'boolean', steps: [], configuration };
    const statements = [...component.shared.statements, { owner: name, predicate, links: [] }];
    // Under a name of its own, so that what is known of the real component stays true.
    const components = new Map(model.components).set(probe, {
      ...component,
      name: probe,
      isClosed: model.components.get(root)!.isClosed,
      shared: { ...component.shared, statements },
    });
    const verdict = await decide({ ...model, components }, probe, this.solutions.briefly().options);
    const witness = verdict.kind === 'consistent' ? verdict.solution.witness : undefined;
    this.parts.set(probe, witness && { ...witness, component: name });
    return this.parts.get(probe);
  }
}

function replaced(model: Model, top: Witness, steps: readonly Step[], part: Witness): Witness {
  const [step, ...rest] = steps;
  if (!step) return part;
  const child = replaced(model, top.children.get(step.key)!, rest, part);
  const values = new Map(top.values);
  const witness = { ...top, values, children: new Map(top.children).set(step.key, child) };

  // Totals follow their parts.
  const instance = new Instance(model, witness);
  const evaluator = new Evaluator(instance);
  for (const { predicate } of instance.bodies.flatMap(({ statements }) => statements)) {
    if (predicate.kind !== 'compare' || predicate.comparator !== '=') continue;
    const { left, right } = predicate;
    if (left.kind !== 'value' || left.steps.length > 0 || !values.has(left.key)) continue;
    const value = evaluator.value(right);
    if (typeof value !== 'symbol') values.set(left.key, value);
  }
  return witness;
}
