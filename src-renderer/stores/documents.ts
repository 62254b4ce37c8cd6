import { defineStore } from 'pinia';
import { ref, shallowRef } from 'vue';
import type { Places } from '@core/contract/calls';
import { isOnDisk, MODEL_EXTENSIONS, nameOf, UNSAVED_FOLDER } from '@core/contract/file-id';
import { layoutFileOf, parseLayout, readLayout } from '@core/layout/layout-file';
import { editsBetween } from '@core/text/difference';
import { host } from '../host/connection';
import { openFile, type OpenFile } from '../workspace/open-file';
import { pickFile } from '../workspace/pick-file';
import { useDialogs } from './dialogs';
import { useDisk } from './disk';
import { useNotices } from './notices';
import { useSaving } from './saving';
import { useSync } from './sync';
import { useWorkspace, type FileEdit } from './workspace';

const NEW_MODEL = 'closed system Main {\n}\n';

/** Opens, closes and recovers models. A window holds one at a time. */
export const useDocuments = defineStore('documents', () => {
  const workspace = useWorkspace();
  const disk = useDisk();
  const saving = useSaving();
  const dialogs = useDialogs();
  const notices = useNotices();
  const sync = useSync();
  const places = shallowRef<Places>({ recent: [], examples: [], drafts: [] });
  const isOpening = ref(false);

  async function refreshPlaces(): Promise<void> {
    places.value = await host.call('listPlaces', {});
  }

  /** Starts a model that has no place on disk yet. */
  async function create(name = 'untitled.qrml', stored = NEW_MODEL): Promise<boolean> {
    if (!(await mayLeave())) return false;
    await begin(`${UNSAVED_FOLDER}/${name}`, openFile(stored));
    return true;
  }

  async function browse(): Promise<void> {
    const file = await pickFile('open', MODEL_EXTENSIONS);
    if (file) await open(file);
  }

  async function open(file: string): Promise<void> {
    if (file === workspace.entry) return;
    isOpening.value = true;
    try {
      // Before any question, so that a file that cannot be opened costs the open one nothing.
      let opened = await read(file);
      const wasDirty = workspace.isDirty;
      if (!(await mayLeave())) return;
      if (wasDirty) opened = await read(file);
      await begin(file, opened);
    } finally {
      isOpening.value = false;
    }
    await offerDraft(file);
  }

  async function read(file: string): Promise<OpenFile> {
    const content = await host.call('readFile', { file });
    if (content.kind !== 'text') throw new Error(`Cannot open ${nameOf(file)}: ${content.reason}.`);
    return openFile(content.stored, content.digest, content.identity);
  }

  async function close(): Promise<boolean> {
    if (!(await mayLeave())) return false;
    // Without a host the model stays open, since no draft of it could be let go.
    await refreshPlaces();
    await disk.inTurn(() => replace());
    await refreshPlaces();
    return true;
  }

  async function mayLeave(): Promise<boolean> {
    if (!workspace.isDirty) return true;
    const { dirtyFiles, entry } = workspace;
    const names = (dirtyFiles.length > 0 ? dirtyFiles : [entry]).map(nameOf).join(', ');
    const choice = await dialogs.ask({
      title: `Save the changes to ${names}?`,
      message: 'Changes that you do not save are lost.',
      choices: [
        { id: 'discard', title: 'Don’t Save', isDestructive: true },
        { id: 'save', title: 'Save' },
      ],
    });
    return choice === 'save' ? saving.save() : choice === 'discard';
  }

  async function begin(file: string, opened: OpenFile): Promise<void> {
    await disk.inTurn(async () => {
      const layoutFile = layoutFileOf(file);
      const content = await host.call('readFile', { file: layoutFile });
      const read = content.kind === 'text' ? readLayout(content.stored) : { fault: content.reason };
      const layout = 'fault' in read ? undefined : read;
      if ('fault' in read && content.kind !== 'missing' && isOnDisk(file)) {
        const message = `The blocks are placed afresh, without ${nameOf(layoutFile)}: ${read.fault}.`;
        notices.show(message, { kind: 'warning' });
      }
      disk.layoutDigest = layout && content.kind === 'text' ? content.digest : undefined;
      await replace(file, opened, layout);
    });
    if (isOnDisk(file)) await host.call('addRecent', { file });
    await refreshPlaces();
  }

  /** In one go, so that no word of the old model reaches the host after its draft has gone. */
  function replace(...model: Parameters<typeof workspace.reset>): Promise<void> {
    const closed = host.call('closeDocument', {});
    workspace.reset(...model);
    return closed;
  }

  async function offerDraft(file: string): Promise<void> {
    const draft = places.value.drafts.find(
      ({ entry, kind, mayBeInUse }) => entry === file && kind === 'unsaved' && !mayBeInUse,
    );
    if (!draft) return;
    const choice = await dialogs.ask({
      title: `Recover unsaved changes to ${nameOf(file)}?`,
      message: `They date from ${new Date(draft.savedAt).toLocaleString()}, when the studio ended without saving them.`,
      choices: [
        { id: 'discard', title: 'Discard', isDestructive: true },
        { id: 'recover', title: 'Recover' },
      ],
    });
    if (choice === 'recover') await recover(draft.id);
    else if (choice === 'discard') await discardDraft(draft.id);
  }

  /** Opens the draft's model as it is on disk, with the draft as one undoable step on top. */
  async function recover(id: string): Promise<void> {
    const draft = await host.call('readDraft', { id });
    if (!(await mayLeave())) return;
    const found = new Map<string, OpenFile>();
    for (const { file } of draft.files) found.set(file, await read(file).catch(() => openFile('')));
    await begin(draft.entry, found.get(draft.entry)!);

    const edits: FileEdit[] = [];
    for (const { file, text, digest } of draft.files) {
      workspace.addFile(file, found.get(file)!);
      const onDisk = workspace.textOf(file)!;
      edits.push(...editsBetween(onDisk, text).map((edit) => ({ ...edit, file })));
      if (!onDisk || onDisk === text || digest === found.get(file)!.saved.digest) continue;
      await host.call('keepVersion', { file, text: onDisk });
      if (draft.kind === 'replaced') continue;
      const message = `${nameOf(file)} has changed on disk since. Undo shows that version.`;
      notices.show(message, { kind: 'warning' });
    }
    const layout = parseLayout(draft.layout ?? '');
    workspace.apply({
      label: 'Recover',
      edits,
      layout: layout && workspace.layout.changeTo(layout),
    });
    sync.flush();
    await discardDraft(id);
  }

  async function discardDraft(id: string): Promise<void> {
    await host.call('discardDraft', { id });
    await refreshPlaces();
  }

  return { places, isOpening, refreshPlaces, create, browse, open, close, recover, discardDraft };
});
