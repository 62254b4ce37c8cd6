import { groupBy } from '../group-by';
import { componentsUnder } from '../model/containment';
import { type Expression, visitExpression } from '../model/expression';
import type { Component, Model } from '../model/model';
import { definedValuesOf } from './defined-values';
import { equationsIn } from './equations';
import { slotAt } from './slots';

/** The slots that expressions of the root rest on, however indirectly. */
export function slotsUnder(
  model: Model,
  root: string,
  expressions: readonly Expression[],
): Set<string> {
  const components = componentsUnder(model, [root]);
  const influences = groupBy(influencesIn(model, components), ({ on }) => on);
  const reached = new Set(expressions.flatMap((expression) => slotsIn(root, expression)));
  const followed = new Set<readonly string[]>();
  for (const slot of reached) {
    for (const { sources } of influences.get(slot) ?? []) {
      if (!followed.has(sources)) for (const source of sources) reached.add(source);
      followed.add(sources);
    }
  }
  return reached;
}

interface Influence {
  readonly on: string;
  readonly sources: readonly string[];
}

/** A defined value rests on its equations; any other on every statement and link that names it. */
function* influencesIn(model: Model, components: readonly Component[]): Generator<Influence> {
  const defined = new Set(
    components.flatMap((component) =>
      definedValuesOf(model, component).defined.map((value) => slotAt(component.name, value)),
    ),
  );
  for (const { name, shared, configurations } of components) {
    for (const { predicate, links } of [shared, ...configurations].flatMap((b) => b.statements)) {
      const sources = slotsIn(name, predicate);
      const subjects = equationsIn(predicate).flatMap((equation) =>
        (equation.subjects.length > 0 ? equation.subjects : equation.variables).flatMap((subject) =>
          slotsIn(name, subject),
        ),
      );
      const others = sources.filter((slot) => !defined.has(slot));
      for (const on of new Set([...subjects, ...others])) yield { on, sources };

      for (const link of links) {
        for (const field of model.portTypes.get(link.portType)!.fields.keys()) {
          const consumer = slotAt(name, link.consumer, field);
          const provider = slotAt(name, link.provider, field);
          if (!defined.has(consumer)) yield { on: consumer, sources: [provider] };
          if (!defined.has(provider)) yield { on: provider, sources: [consumer] };
          yield { on: `used ${provider}`, sources: [consumer] };
        }
      }
    }
  }
}

export function slotsIn(owner: string, expression: Expression): string[] {
  const slots = new Set<string>();
  visitExpression(expression, (part) => {
    if (part.kind === 'value') slots.add(slotAt(owner, part));
    if (part.kind === 'used') slots.add(`used ${slotAt(owner, part.port, part.field)}`);
  });
  return [...slots];
}
