import { useEventListener, watchThrottled } from '@vueuse/core';
import { watchEffect } from 'vue';
import { nameOf } from '@core/contract/file-id';
import { host } from '../host/connection';
import { desktop } from '../host/transport';
import { useCommands } from '../stores/commands';
import { useDialogs } from '../stores/dialogs';
import { useDocuments } from '../stores/documents';
import { useNotices } from '../stores/notices';
import { useSync } from '../stores/sync';
import { useWorkspace } from '../stores/workspace';
import { openDropped } from '../workspace/open-dropped';

const MENU_INTERVAL_MS = 200;

/** Ties the page to its window: title, native menus, closing, and files dropped on it. */
export function listenToWindow(): void {
  const workspace = useWorkspace();
  const documents = useDocuments();
  const commands = useCommands();
  const dialogs = useDialogs();
  const notices = useNotices();
  const sync = useSync();

  watchEffect(() => {
    const name = workspace.id && `${workspace.isDirty ? '• ' : ''}${nameOf(workspace.entry)} – `;
    document.title = `${name}QRML Studio`;
  });

  host.on('trouble', ({ message }) => notices.fail(message));
  host.on('closeRequested', async () => {
    dialogs.current?.answer();
    const mayClose = await documents.close().catch(notices.fail);
    await host.call('answerClose', { mayClose: mayClose === true });
  });

  if (desktop) {
    watchThrottled(
      () => JSON.stringify(commands.menus),
      () => host.call('setMenus', { menus: commands.menus }),
      { throttle: MENU_INTERVAL_MS, immediate: true },
    );
  }
  useEventListener('beforeunload', (event) => {
    sync.flush();
    if (!desktop && workspace.isDirty) event.preventDefault();
  });

  // Captured, since the text pane would otherwise paste the file's content.
  useEventListener(
    ['dragover', 'drop'],
    (event) => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      event.stopPropagation();
      const [file] = event.dataTransfer.files;
      if (event.type === 'drop' && file && !dialogs.current) openDropped(file).catch(notices.fail);
    },
    { capture: true },
  );
}
