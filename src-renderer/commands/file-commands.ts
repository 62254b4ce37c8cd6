import { exportCommands } from '../export/export-commands';
import { desktop } from '../host/transport';
import { inMenu, type Command } from '../stores/commands';
import { useDialogs } from '../stores/dialogs';
import { useDocuments } from '../stores/documents';
import { useSaving } from '../stores/saving';
import { useWorkspace } from '../stores/workspace';

/** A browser keeps Ctrl+N and Ctrl+W for itself. */
const WINDOW_KEY = desktop ? 'Mod' : 'Alt';

export function fileCommands(): Command[] {
  const workspace = useWorkspace();
  const documents = useDocuments();
  const saving = useSaving();
  const dialogs = useDialogs();
  const isEnabled = (): boolean => workspace.id !== '';

  return [
    ...inMenu('File', 0, [
      { id: 'file.new', title: 'New Model', shortcut: `${WINDOW_KEY}+N`, run: documents.create },
      { id: 'file.open', title: 'Open…', shortcut: 'Mod+O', run: documents.browse },
      { id: 'file.recent', title: 'Open Recent or Example…', run: () => showPlaces('places') },
      { id: 'file.recover', title: 'Recover Work…', run: () => showPlaces('recovery') },
    ]),
    ...inMenu('File', 10, [
      { id: 'file.save', title: 'Save', shortcut: 'Mod+S', isEnabled, run: saving.save },
      {
        id: 'file.saveAs',
        title: 'Save As…',
        shortcut: 'Mod+Shift+S',
        isEnabled,
        run: saving.saveAs,
      },
    ]),
    ...inMenu('File', 20, exportCommands()),
    ...inMenu('File', 30, [
      {
        id: 'file.settings',
        title: 'Settings…',
        shortcut: 'Mod+,',
        run: () => dialogs.show({ kind: 'settings' }),
      },
      {
        id: 'file.close',
        title: 'Close Model',
        shortcut: `${WINDOW_KEY}+W`,
        isEnabled,
        run: documents.close,
      },
    ]),
  ];

  async function showPlaces(kind: 'places' | 'recovery'): Promise<void> {
    await documents.refreshPlaces();
    await dialogs.show({ kind });
  }
}
