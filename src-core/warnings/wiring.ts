import { groupBy } from '../group-by';
import type { StatementItem } from '../edits/item';
import { type LinkExpression, pathOf } from '../model/expression';
import type { Component, Model } from '../model/model';
import { perComponent } from './warning';

export interface Wire {
  readonly link: LinkExpression;
  readonly item: StatementItem;
  /** Of the instance that makes the link, seen from the component that was asked about. */
  readonly path: string;
}

type End = 'consumer' | 'provider';

export const wiresOf = perComponent((_: unknown, { name, shared, configurations }): Wire[] =>
  [{ ...shared, name: undefined }, ...configurations].flatMap((body) =>
    body.statements.flatMap(({ links }, statement) =>
      links.map((link, at): Wire => {
        const site = { component: name, configuration: body.name };
        return { link, item: { kind: 'statement', ...site, statement, link: at }, path: '' };
      }),
    ),
  ),
);

/** Sets of links that can be made together, and that join one port, at `end`, to several others. */
export function* fansOf(
  model: Model,
  component: Component,
  end: End,
  counts: (link: LinkExpression) => boolean,
): Generator<Wire[]> {
  const own = wiresOf(model, component).filter(({ link }) => counts(link));
  for (const wires of groupBy(own, ({ link }) => pathOf(link[end])).values()) {
    const inner = wiresInside(model, wires[0]!.link[end], end).filter(({ link }) => counts(link));
    const bodies = groupBy(wires, ({ item }) => item.configuration);
    const shared = bodies.get(undefined) ?? [];
    const fans = [...bodies.values()].map((body) => {
      const together = [...inner.slice(0, 1), ...shared, ...body];
      return [...groupBy(together, (wire) => endPath(wire, OTHER[end])).values()].map(
        ([first]) => first!,
      );
    });
    const fan = fans.find(({ length }) => length > 1);
    if (fan) yield fan;
  }
}

export function endPath({ link, path }: Wire, end: End): string {
  return (path && `${path}.`) + pathOf(link[end]);
}

const OTHER = { consumer: 'provider', provider: 'consumer' } as const;

/** The links that the parts on the way to a deep port make to it themselves. */
function wiresInside(model: Model, { steps, key }: LinkExpression[End], end: End): Wire[] {
  return steps.slice(0, -1).flatMap((step, at) => {
    const rest = pathOf({ steps: steps.slice(at + 1), key });
    const path = pathOf({ steps: steps.slice(0, at + 1), key: '' });
    return wiresOf(model, model.components.get(step.component)!)
      .filter(({ link }) => link[end].key === key && pathOf(link[end]) === rest)
      .map((wire) => ({ ...wire, path }));
  });
}
