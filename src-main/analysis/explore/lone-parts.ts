import { componentsUnder } from '@core/model/containment';
import { type Expression, visitExpression } from '@core/model/expression';
import type { Component } from '@core/model/model';
import type { Witness } from '@core/solution/witness';
import { decide } from '../consistency/decide';
import type { Solutions } from './solutions';

/** `impossible` holds wherever the part stands. */
type Outcome = Witness | 'impossible' | 'unknown';

/** Solves components by themselves, each configuration once for all its instances. */
export class LoneParts {
  private readonly known = new Map<string, Outcome>();

  constructor(private readonly solutions: Solutions) {}

  async electing(name: string, configuration: number): Promise<Outcome> {
    const probe = `${name}#${configuration}`;
    if (!this.known.has(probe)) this.known.set(probe, await this.solve(name, configuration, probe));
    return this.known.get(probe)!;
  }

  private async solve(name: string, configuration: number, probe: string): Promise<Outcome> {
    const { model, root } = this.solutions;
    const component = model.components.get(name)!;
    const { isClosed } = model.components.get(root)!;
    const predicate: Expression = { kind: 'configured', sort: 'boolean', steps: [], configuration };
    const statements = [...component.shared.statements, { owner: name, predicate, links: [] }];
    // Under a name of its own, so that what is known of the real component stays true.
    const components = new Map(model.components).set(probe, {
      ...component,
      name: probe,
      isClosed,
      shared: { ...component.shared, statements },
    });
    const verdict = await decide({ ...model, components }, probe, this.solutions.briefly().options);
    if (verdict.kind === 'consistent') return { ...verdict.solution.witness, component: name };
    // Links from outside could serve a need, or change what a statement reads of them.
    const isSelfContained = !isClosed && !componentsUnder(model, [name]).some(readsLinks);
    return verdict.kind === 'inconsistent' && isSelfContained ? 'impossible' : 'unknown';
  }
}

const readers = new WeakMap<Component, boolean>();

function readsLinks(component: Component): boolean {
  if (!readers.has(component)) {
    let reads = false;
    for (const { statements } of [component.shared, ...component.configurations]) {
      for (const { predicate } of statements)
        visitExpression(predicate, ({ kind }) => (reads ||= kind === 'used' || kind === 'linked'));
    }
    readers.set(component, reads);
  }
  return readers.get(component)!;
}
