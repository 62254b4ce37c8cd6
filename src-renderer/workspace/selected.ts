import type { Item } from '@core/edits/item';
import { locate, type Body, type Location, type Model } from '@core/model/model';
import type { Span } from '@core/syntax/span';

export type Selected = Item;

/** A whole array and one of its elements count as the same, as do a statement and its link. */
export function isSame(a: Selected, b: Selected): boolean {
  const agree = (one?: number, other?: number): boolean => (one ?? other) === (other ?? one);
  if (a.kind === 'declaration') return b.kind === a.kind && a.name === b.name;
  if (b.kind === 'declaration' || a.component !== b.component) return false;
  if (a.kind === 'configuration') return b.kind === a.kind && a.name === b.name;
  if (a.kind === 'member') return b.kind === a.kind && a.name === b.name && agree(a.index, b.index);
  if (b.kind !== a.kind || a.configuration !== b.configuration) return false;
  return a.statement === b.statement && agree(a.link, b.link);
}

/** Where it is written; a declaration gives only its start. */
export function locationOf(model: Model, item: Selected): Location | undefined {
  if (item.kind === 'declaration') {
    return model.origins.has(item.name) ? locate(model, item.name, { from: 0, to: 0 }) : undefined;
  }
  const span = spanOf(model, item);
  return span && locate(model, item.component, span);
}

function spanOf(model: Model, item: Exclude<Selected, { kind: 'declaration' }>): Span | undefined {
  const component = model.components.get(item.component);
  if (!component) return undefined;
  const { shared, configurations } = component;
  if (item.kind === 'configuration') {
    return configurations.find(({ name }) => name === item.name)?.span;
  }
  const body = configurations.find(({ name }) => name === item.configuration) ?? shared;
  if (item.kind === 'statement') return body.statements[item.statement]?.span;
  return [body, shared, ...configurations]
    .flatMap(({ declarations }) => declarations)
    .find(({ member }) => member.name === item.name)?.span;
}

/** The innermost thing at or, between declarations, before this place. */
export function selectedAt(model: Model, file: string, offset: number): Selected | undefined {
  let owner: { name: string; offset: number } | undefined;
  for (const [name, origin] of model.origins) {
    if (origin.file !== file || origin.offset > offset) continue;
    if (!owner || origin.offset > owner.offset) owner = { name, offset: origin.offset };
  }
  if (!owner) return undefined;

  const inside = offset - owner.offset;
  const holds = ({ span }: { span?: Span }): boolean =>
    span !== undefined && span.from <= inside && inside <= span.to;
  const definition = model.components.get(owner.name);
  const configuration = definition?.configurations.find(holds);
  const body: Body | undefined = configuration ?? definition?.shared;
  const place = { component: owner.name, configuration: configuration?.name };

  const declaration = body?.declarations.find(holds);
  if (declaration) return { kind: 'member', ...place, name: declaration.member.name };
  const statement = body?.statements.findIndex(holds) ?? -1;
  if (statement >= 0) return { kind: 'statement', ...place, statement };
  return configuration
    ? { kind: 'configuration', component: owner.name, name: configuration.name }
    : { kind: 'declaration', name: owner.name };
}
