import { createDeclaration, portEntries } from '../editing/create';
import { offer, type Anchor } from '../editing/ask';
import { dropFromPalette } from '../editing/drops';
import { openSite } from '../editing/open-site';
import { targetSite } from '../editing/selection-actions';
import { useCommands } from '../stores/commands';
import { useLevel } from '../stores/level';
import { usePopupMenu } from '../stores/popup-menu';
import { useView } from '../stores/view';
import type { PaletteRow } from './palette-rows';

/** What Enter does: adds an instance, a port on the selected block or the frame, or a new type. */
export async function addRow(row: PaletteRow, at?: Anchor): Promise<void> {
  if (row.role === 'heading') return;
  if (row.role === 'new') return createDeclaration(row.kind, { name: row.name });
  const { kind, title: name } = row;
  if (kind === 'constant') return useView().focus('inspector');
  if (kind === 'component' || !openSite()) return dropFromPalette({ kind, name }, {});
  await offer('Add a port', [portEntries(targetSite(), kind, name)], at);
}

export function openRowMenu(row: PaletteRow, event: MouseEvent): void {
  if (row.role !== 'type') return;
  const isComponent = row.kind === 'component';
  const own = [
    { title: 'Add to the Diagram', run: () => addRow(row) },
    { title: 'Open Definition', run: () => useLevel().openDefinition(row.title) },
  ];
  const ids = ['edit.rename', 'palette.edit.duplicate', 'palette.edit.delete'];
  usePopupMenu().open(event, [isComponent ? own : [], useCommands().entries(...ids)]);
}
