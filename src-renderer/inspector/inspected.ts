import { declarationsOf } from '@core/edits/block';
import type { Item } from '@core/edits/item';
import { orRefusal } from '@core/edits/refusal';
import { writtenStatement } from '@core/edits/statement';
import type { Compilation } from '@core/model/compile';

/** The item that the inspector shows, with its heading. */
export interface Subject {
  readonly item: Item;
  readonly form: 'component' | 'type' | 'instance' | 'port' | 'property' | 'statement';
  readonly title: string;
  readonly detail: string;
  /** The declaration that the detail names, which a click on it selects. */
  readonly owner?: string;
  /** The component that "Open definition" shows. */
  readonly definition?: string;
}

/** Gives nothing for an item that the text no longer has. */
export function subjectOf(compilation: Compilation, item: Item): Subject | undefined {
  const { model, definitions } = compilation;
  if (item.kind === 'declaration') {
    const { name: title } = item;
    const detail = definitions.kindOf(title);
    if (!model.components.has(title)) return detail && { item, form: 'type', title, detail };
    return { item, form: 'component', title, detail: detail!, definition: title };
  }
  if (item.kind === 'configuration') {
    const { configurations = [] } = model.components.get(item.component) ?? {};
    const exists = configurations.some(({ name, span }) => span && name === item.name);
    const detail = `configuration of ${item.component}`;
    return exists ? { item, form: 'component', title: item.name, detail } : undefined;
  }
  if (item.kind === 'statement') {
    const written = orRefusal(() => writtenStatement(compilation, item));
    if ('refusal' in written) return undefined;
    const { name, links } = written.statement;
    const title = name ?? (links.length > 0 ? 'Link' : 'Constraint');
    const where = item.component + (item.configuration ? `, ${item.configuration}` : '');
    return { item, form: 'statement', title, detail: `in ${where}` };
  }

  const { block, syntax } = declarationsOf(compilation, item, item.name)[0] ?? {};
  if (!block || !syntax) return undefined;
  const declared = { ...item, configuration: block.configuration };
  const subject = { item: declared, form: syntax.kind, title: item.name };
  if (syntax.kind === 'instance') {
    const type = syntax.type.text;
    const definition = model.components.has(type) ? type : undefined;
    return { ...subject, detail: `instance of ${type}`, definition };
  }
  const what = syntax.kind === 'port' ? 'port' : block.scope.portType ? 'field' : syntax.role;
  return {
    ...subject,
    detail: `${what ?? 'property'} of ${item.component}`,
    owner: item.component,
  };
}
