import { defineStore } from 'pinia';
import { shallowRef, watch } from 'vue';
import type { FileContent } from '@core/contract/calls';
import { isOnDisk, nameOf } from '@core/contract/file-id';
import { layoutFileOf, parseLayout } from '@core/layout/layout-file';
import { editsBetween } from '@core/text/difference';
import { host } from '../host/connection';
import { openFile, stringOf, type SavedVersion } from '../workspace/open-file';
import { useDialogs } from './dialogs';
import { useNotices } from './notices';
import { useWorkspace } from './workspace';

/** Brings files into the workspace, and follows what other programs do to them. */
export const useDisk = defineStore('disk', () => {
  const workspace = useWorkspace();
  const dialogs = useDialogs();
  const notices = useNotices();
  /** Imports that could not be read, with the reason. */
  const unreadable = shallowRef<ReadonlyMap<string, string>>(new Map());
  /** Of the layout file, if there is a sound one. */
  const layoutDigest = shallowRef<string>();
  let lastTask: Promise<unknown> = Promise.resolve();

  /** One at a time, so that our own save is never taken for another program's. */
  function inTurn<Result>(task: () => Promise<Result>): Promise<Result> {
    const result = lastTask.then(task);
    lastTask = result.catch(() => {});
    return result;
  }

  watch([() => workspace.id, () => workspace.entry], () => (unreadable.value = new Map()), {
    flush: 'sync',
  });
  const watched = (): string[] =>
    [...workspace.files.keys(), ...unreadable.value.keys(), layoutFileOf(workspace.entry)].filter(
      isOnDisk,
    );
  watch([() => watched().join('\0'), host.isConnected], async () => {
    if (host.isConnected.value) await host.call('watchFiles', { files: watched() });
  });
  host.on('fileChanged', ({ file }) => inTurn(() => follow(file)).catch(notices.fail));

  async function loadImport(file: string): Promise<void> {
    const { id } = workspace;
    const content = await host.call('readFile', { file });
    if (id !== workspace.id) return;
    const reasons = new Map(unreadable.value);
    if (content.kind === 'text') {
      workspace.addFile(file, openFile(content.stored, content.digest, content.identity));
      reasons.delete(file);
    } else {
      reasons.set(file, content.reason);
    }
    unreadable.value = reasons;
  }

  async function follow(file: string): Promise<void> {
    if (unreadable.value.has(file)) return loadImport(file);
    const content = await host.call('readFile', { file });
    if (file === layoutFileOf(workspace.entry)) return followLayout(content);
    const open = workspace.files.get(file);
    if (!open) return;
    if (content.kind === 'text') return void (await reconcile(file, content));
    if (!open.isOrphaned) {
      const what = content.kind === 'missing' ? 'was removed' : `changed, and ${content.reason}`;
      notices.show(`${nameOf(file)} ${what}. Its text is still open here.`, { kind: 'warning' });
    }
    workspace.noteDisk(file, { isOrphaned: true });
  }

  function followLayout(content: FileContent): void {
    if (content.kind !== 'text' || content.digest === layoutDigest.value) return;
    const layout = parseLayout(content.stored);
    if (!layout || workspace.isLayoutDirty) return;
    workspace.apply({ label: 'Reload layout', layout: workspace.arranged.changeTo(layout) });
    workspace.savedLayout = layout;
    layoutDigest.value = content.digest;
  }

  /** Takes in a version found on disk. False if the user would not choose between the two. */
  async function reconcile(file: string, found: FileContent & { kind: 'text' }): Promise<boolean> {
    const { text, saved } = workspace.files.get(file)!;
    if (found.digest === saved.digest) {
      workspace.noteDisk(file, {});
      return true;
    }
    const theirs = openFile(found.stored, found.digest).saved;
    if (text.eq(saved.text)) return reload(file, theirs);
    if (text.eq(theirs.text) || saved.text.eq(theirs.text)) {
      workspace.noteDisk(file, { saved: theirs });
      return true;
    }

    const choice = await dialogs.ask({
      title: `${nameOf(file)} changed on disk`,
      message:
        'Another program changed it while you had unsaved changes. ' +
        'The version that you do not choose stays under File › Recover Work.',
      choices: [
        { id: 'theirs', title: 'Load from Disk' },
        { id: 'mine', title: 'Keep Mine' },
      ],
    });
    if (!choice) return false;
    const loser = choice === 'mine' ? stringOf(theirs.text) : workspace.textOf(file)!;
    await host.call('keepVersion', { file, text: loser });
    if (choice === 'theirs') return reload(file, theirs);
    workspace.noteDisk(file, { saved: theirs });
    return true;
  }

  function reload(file: string, saved: SavedVersion): true {
    const edits = editsBetween(workspace.textOf(file)!, stringOf(saved.text));
    workspace.apply({ label: 'Reload', edits: edits.map((edit) => ({ ...edit, file })) });
    workspace.noteDisk(file, { saved });
    return true;
  }

  return { unreadable, layoutDigest, inTurn, loadImport, reconcile };
});
