import { computed, reactive, ref, shallowRef, watch } from 'vue';
import type { FolderEntry, Params } from '@core/contract/calls';
import { folderOf, isOnDisk, nameOf } from '@core/contract/file-id';
import { host } from '../host/connection';

export interface FileBrowser {
  folder: string;
  name: string;
  readonly entries: readonly FolderEntry[];
  /** From the top folder down to the open one. */
  readonly crumbs: readonly { readonly name: string; readonly folder: string }[];
  readonly fault: string;
  /** The named file exists; submitting again replaces it. */
  readonly isReplacing: boolean;
  /** Opens the named folder, or resolves to the chosen file. */
  submit(): Promise<string | undefined>;
}

/** The state of the in-page Open and Save As picker, which stays inside `top`. */
export function browseFiles(request: Params<'pickFile'>, top: string): FileBrowser {
  const { purpose, suggestion, extensions } = request;
  const root = top.replace(/\/$/, '');
  const folder = ref(folderOf(suggestion));
  const name = ref(nameOf(suggestion));
  const listed = shallowRef<FolderEntry[]>([]);
  const fault = ref('');
  const isReplacing = ref(false);

  const hasExtension = (file: string): boolean =>
    extensions.some((extension) => file.toLowerCase().endsWith(`.${extension}`));
  const entries = computed(() =>
    listed.value
      .filter((entry) => entry.isFolder || hasExtension(entry.name))
      .sort((a, b) => Number(b.isFolder) - Number(a.isFolder) || a.name.localeCompare(b.name)),
  );
  const crumbs = computed(() =>
    folder.value
      .slice(root.length)
      .split('/')
      .map((_, index, parts) => root + parts.slice(0, index + 1).join('/'))
      .map((path) => ({ name: nameOf(path) || '/', folder: path })),
  );

  const list = (path: string): Promise<FolderEntry[]> =>
    host.call('listFolder', { folder: `${path}/` });
  watch(
    folder,
    async (opened) => {
      const found = await list(opened).catch((error: Error) => void (fault.value = error.message));
      if (opened === folder.value) listed.value = found ?? [];
    },
    { immediate: true },
  );
  watch(
    [folder, name],
    () => {
      fault.value = '';
      isReplacing.value = false;
    },
    { flush: 'sync' },
  );

  async function submit(): Promise<string | undefined> {
    const typed = resolve(folder.value, name.value);
    if (await list(typed).catch(() => false)) {
      [folder.value, name.value] = [typed, nameOf(suggestion)];
      return undefined;
    }
    try {
      const siblings = await list(folderOf(typed));
      const exists = (path: string): boolean =>
        siblings.some((entry) => entry.name.toLowerCase() === nameOf(path).toLowerCase());
      const isComplete = hasExtension(typed) || (purpose === 'open' && exists(typed));
      const file = isComplete ? typed : `${typed}.${extensions[0]}`;
      if (purpose === 'open' && !exists(file)) throw new Error(`There is no ${nameOf(file)} here.`);
      if (purpose === 'open' || !exists(file) || isReplacing.value) return file;
      isReplacing.value = true;
    } catch (error) {
      fault.value = (error as Error).message;
    }
    return undefined;
  }

  return reactive({ folder, name, entries, crumbs, fault, isReplacing, submit });
}

function resolve(folder: string, typed: string): string {
  const path = typed.replaceAll('\\', '/');
  const [start = '', ...parts] = (isOnDisk(path) ? path : `${folder}/${path}`).split('/');
  const kept: string[] = [];
  for (const part of parts) {
    if (part === '..') kept.pop();
    else if (part !== '' && part !== '.') kept.push(part);
  }
  return [start, ...kept].join('/');
}
