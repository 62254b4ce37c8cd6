import type { ChangeSet } from '@codemirror/state';
import { defineStore } from 'pinia';
import { watch } from 'vue';
import type { DocumentUpdate } from '@core/contract/document';
import { printLayout } from '@core/layout/layout-file';
import { host } from '../host/connection';
import { editsOf, stringOf } from '../workspace/open-file';
import { useWorkspace } from './workspace';

const SEND_DELAY_MS = 50;

/** Keeps the host's copy of the workspace current, for its jobs and its recovery draft. */
export const useSync = defineStore('sync', () => {
  const workspace = useWorkspace();
  /** The files that the host has, with what has happened to each since. */
  let known = new Map<string, ChangeSet | undefined>();
  let sentLayout: unknown;
  let timer: ReturnType<typeof setTimeout> | undefined;

  workspace.onTextChange(({ file, changes }) => {
    if (known.has(file)) known.set(file, known.get(file)?.compose(changes) ?? changes);
  });
  watch([() => workspace.id, () => workspace.entry, host.isConnected], startOver, {
    flush: 'sync',
  });
  watch([() => workspace.files, () => workspace.arranged, () => workspace.savedLayout], schedule, {
    flush: 'sync',
  });

  function startOver(): void {
    known = new Map();
    sentLayout = undefined;
    schedule();
  }

  function schedule(): void {
    timer ??= setTimeout(flush, SEND_DELAY_MS);
  }

  /** Calls are answered in order, so any call made after this sees the present text. */
  function flush(): void {
    if (timer === undefined) return;
    clearTimeout(timer);
    timer = undefined;
    // It fails only without a connection, whose return starts over.
    if (workspace.id) host.call('syncDocument', nextUpdate()).catch(() => {});
  }

  function nextUpdate(): DocumentUpdate {
    const { id, revision, entry, dirtyFiles, isLayoutDirty } = workspace;
    const files = [...workspace.files].map(([file, { text, saved }]) => ({
      file,
      content: known.has(file) ? editsOf(known.get(file)) : stringOf(text),
      isDirty: dirtyFiles.includes(file),
      digest: saved.digest,
    }));
    known = new Map(files.map(({ file }) => [file, undefined]));

    const unsaved = isLayoutDirty ? workspace.layout : null;
    const layout = unsaved === sentLayout ? undefined : unsaved && printLayout(unsaved);
    sentLayout = unsaved;
    return { id, revision, entry, files, layout };
  }

  return { flush };
});
