import { defineStore } from 'pinia';
import { folderOf, isOnDisk, MODEL_EXTENSIONS, nameOf } from '@core/contract/file-id';
import { layoutFileOf, printLayout } from '@core/layout/layout-file';
import { restoreText } from '@core/text/line-endings';
import { host } from '../host/connection';
import { stringOf } from '../workspace/open-file';
import { pickFile } from '../workspace/pick-file';
import { useDisk } from './disk';
import { useNotices } from './notices';
import { useSync } from './sync';
import { useWorkspace } from './workspace';

/** As the digest to replace, it lets a file be written only where there is none. */
const NO_FILE = '';

/** Writes the workspace to disk. Both ways resolve to whether everything was saved. */
export const useSaving = defineStore('saving', () => {
  const workspace = useWorkspace();
  const disk = useDisk();
  const notices = useNotices();
  const sync = useSync();

  function save(): Promise<boolean> {
    return isOnDisk(workspace.entry) ? disk.inTurn(saveChanges) : saveAs();
  }

  async function saveAs(): Promise<boolean> {
    const target = await pickFile('save', MODEL_EXTENSIONS, nameOf(workspace.entry));
    if (!target) return false;
    if (target !== workspace.entry && workspace.files.has(target)) {
      throw new Error(`${nameOf(target)} is imported by this model. Choose another name.`);
    }
    return disk.inTurn(async () => {
      const copies = await copiesOfImports(target);
      for (const [file, copy] of copies) await write(file, copy, NO_FILE);
      await write(workspace.entry, target);
      if (target !== workspace.entry) {
        disk.layoutDigest = undefined;
        workspace.noteDisk(workspace.entry, { identity: undefined });
      }
      workspace.renameFiles(new Map([...copies, [workspace.entry, target]]));
      await host.call('addRecent', { file: target });
      return saveChanges();
    });
  }

  /** An example's imports have no place on disk either, so they go along with it. */
  async function copiesOfImports(target: string): Promise<Map<string, string>> {
    const copies = new Map<string, string>();
    for (const file of workspace.files.keys()) {
      if (isOnDisk(file) || file === workspace.entry) continue;
      const copy = folderOf(target) + file.slice(folderOf(workspace.entry).length);
      const found = await host.call('readFile', { file: copy });
      const isSame = found.kind === 'text' && found.stored === storedForm(file);
      if (copy === target || (found.kind !== 'missing' && !isSame)) {
        throw new Error(
          `This model imports ${nameOf(file)}, and a different file of that name is already there. ` +
            'Choose another folder.',
        );
      }
      copies.set(file, copy);
    }
    return copies;
  }

  async function saveChanges(): Promise<boolean> {
    for (const file of workspace.dirtyFiles) {
      if (!(await saveFile(file))) return false;
    }
    await saveLayout();
    sync.flush();
    return true;
  }

  async function saveFile(file: string): Promise<boolean> {
    if (await write(file, file, workspace.files.get(file)!.saved.digest ?? NO_FILE)) return true;
    const found = await host.call('readFile', { file });
    if (found.kind === 'unreadable') await setAside(file);
    else if (found.kind === 'text' && !(await disk.reconcile(file, found))) return false;
    return !workspace.dirtyFiles.includes(file) || saveFile(file);
  }

  async function write(file: string, target: string, replaces?: string): Promise<boolean> {
    const { text } = workspace.files.get(file)!;
    const stored = storedForm(file);
    const result = await host.call('writeFile', { file: target, stored, replaces });
    if (result.kind !== 'written') return false;
    workspace.noteDisk(file, { saved: { text, stored, digest: result.digest } });
    return true;
  }

  function storedForm(file: string): string {
    const { text, saved } = workspace.files.get(file)!;
    return text.eq(saved.text) ? saved.stored : restoreText(stringOf(text), saved.stored);
  }

  /** Someone who has never moved a block gets no layout file. */
  async function saveLayout(): Promise<void> {
    const { arranged, layout, isLayoutDirty } = workspace;
    const isNewFile = disk.layoutDigest === undefined;
    if (isNewFile ? arranged.placements.length > 0 : isLayoutDirty || wasEdited()) {
      const file = layoutFileOf(workspace.entry);
      const request = { file, stored: printLayout(layout), replaces: disk.layoutDigest ?? NO_FILE };
      let result = await host.call('writeFile', request);
      if (result.kind !== 'written') {
        await setAside(file);
        result = await host.call('writeFile', request);
      }
      if (result.kind === 'written') disk.layoutDigest = result.digest;
    }
    workspace.savedLayout = arranged;
  }

  /** Blocks that were placed for an edit are kept with it; merely looking around changes no file. */
  function wasEdited(): boolean {
    return workspace.history.done.length > 0;
  }

  async function setAside(file: string): Promise<void> {
    const name = await host.call('setAside', { file });
    notices.show(`The ${nameOf(file)} that was on disk is kept as ${name}.`, { kind: 'warning' });
  }

  return { save, saveAs };
});
