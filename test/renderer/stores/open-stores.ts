import { createPinia, disposePinia, setActivePinia } from 'pinia';
import { expect, onTestFinished, vi } from 'vitest';
import { openHost } from '../../../src-main/host/host';
import { Session } from '../../../src-main/host/session';
import { host } from '../../../src-renderer/host/connection';
import { useDialogs } from '../../../src-renderer/stores/dialogs';
import { useDocuments } from '../../../src-renderer/stores/documents';
import { useModel } from '../../../src-renderer/stores/model';
import { useNotices } from '../../../src-renderer/stores/notices';
import { usePreferences } from '../../../src-renderer/stores/preferences';
import { useSaving } from '../../../src-renderer/stores/saving';
import { useSync } from '../../../src-renderer/stores/sync';
import { useWorkspace } from '../../../src-renderer/stores/workspace';
import { makePlace } from '../../place';

export const eventually = (check) => vi.waitFor(check, { timeout: 20_000, interval: 5 });

/** The renderer's stores on a real host in this process, with the first of `files` open. */
export async function openStores(files = {}, { place = undefined, settings = undefined } = {}) {
  const used = place ?? makePlace(files, settings);
  if (!place) onTestFinished(used.remove);
  let session;
  let isOpen = true;
  host.connect(({ receive }) => {
    const send = (message) => setImmediate(() => isOpen && receive(message));
    session = new Session(openHost(used.home), { folder: used.folder, send });
    return (message) => setImmediate(() => isOpen && session.receive(message));
  });
  const pinia = createPinia();
  setActivePinia(pinia);
  usePreferences().restore(await host.call('start', {}));
  const [workspace, documents, dialogs] = [useWorkspace(), useDocuments(), useDialogs()];
  const compiled = useModel();

  /** Ends the window without a word to the user. */
  async function vanish() {
    if (!isOpen) return;
    useSync().flush();
    await host.call('listPlaces', {});
    isOpen = false;
    session.close();
    workspace.reset();
    disposePinia(pinia);
  }
  onTestFinished(vanish);

  const [first] = Object.keys(files);
  if (first) {
    await documents.open(used.path(first));
    await eventually(() => expect(compiled.isCurrent).toBe(true));
  }

  return {
    ...used,
    ...{ place: used, workspace, documents, dialogs, compiled, vanish },
    saving: useSaving(),
    notices: () => useNotices().shown.map(({ message }) => message),
    text: (name) => workspace.textOf(name ? used.path(name) : workspace.entry),
    /** Replaces the first occurrence, as one step. */
    replace(old, insert, name = undefined) {
      const file = name ? used.path(name) : workspace.entry;
      const from = workspace.textOf(file).indexOf(old);
      expect(from).not.toBe(-1);
      workspace.apply({ label: 'Edit', edits: [{ file, from, to: from + old.length, insert }] });
    },
    /** Waits for a dialog, answers it, and gives what it asked. */
    async answer(choice) {
      await eventually(() => expect(dialogs.current).toBeDefined());
      const { request, answer } = dialogs.current;
      answer(choice);
      return request;
    },
  };
}
