import { declarationNames } from '@core/edits/names';
import type { Compilation } from '@core/model/compile';
import { nameFault } from '@core/service/rename';
import { rankMatches } from '../ui/rank-matches';
import type { PaletteItem } from './dragged';

export type PaletteRow =
  | { readonly role: 'heading'; readonly title: string }
  | { readonly role: 'type'; readonly kind: Kind; readonly title: string; readonly detail: string }
  /** `name` is what was searched for, where that can name a new one. */
  | {
      readonly role: 'new';
      readonly kind: NewKind;
      readonly title: string;
      readonly name?: string;
    };

type Kind = PaletteItem['kind'] | 'constant';
type NewKind = Exclude<Kind, 'typedef' | 'constant'>;

const SECTIONS: readonly (readonly [Kind, string])[] = [
  ['component', 'Components'],
  ['channel', 'Channels'],
  ['budget', 'Budgets'],
  ['typedef', 'Value types'],
  ['constant', 'Constants'],
];

export function paletteRows(compilation: Compilation, query: string): PaletteRow[] {
  const typed = query.trim();
  const isNewName = typed !== '' && !(nameFault(typed) ?? declarationNames(compilation)(typed));

  return SECTIONS.flatMap(([kind, heading]): PaletteRow[] => {
    const names = compilation.definitions.namesOf(kind).map((title) => ({ title }));
    const rows = rankMatches(names, typed).map(({ title }): PaletteRow => {
      return { role: 'type', kind, title, detail: detailOf(compilation, title) };
    });
    if (kind !== 'typedef' && kind !== 'constant') {
      const name = isNewName ? typed : undefined;
      rows.push({ role: 'new', kind, name, title: `New ${kind}${name ? ` ${name}` : ''}` });
    }
    return rows.length > 0 ? [{ role: 'heading', title: heading }, ...rows] : [];
  });
}

/** What dragging the row puts in the diagram, if anything. */
export function draggedItem(row: PaletteRow): PaletteItem | undefined {
  if (row.role === 'heading' || row.kind === 'constant') return undefined;
  return { kind: row.kind, name: row.role === 'type' ? row.title : undefined };
}

function detailOf({ model }: Compilation, name: string): string {
  const count = model.components.get(name)?.configurations.length ?? 0;
  return count > 1 ? `${count} configs` : '';
}
