import { ChangeSet } from '@codemirror/state';
import { defineStore } from 'pinia';
import { computed, ref, shallowRef } from 'vue';
import { Layout, type LayoutChange } from '@core/layout/layout';
import { History, type Change } from '../workspace/history';
import { changedText, hasUnsavedText, stringOf, type OpenFile } from '../workspace/open-file';
import { signal } from '../workspace/signal';

export interface FileEdit {
  readonly file: string;
  readonly from: number;
  readonly to: number;
  readonly insert: string;
}

export interface Transaction {
  /** Completes "Undo …", such as "Add camera". */
  readonly label: string;
  /** In any order; all count in the text as it is before the transaction. */
  readonly edits?: readonly FileEdit[];
  readonly layout?: LayoutChange;
  /** Transactions of one run that follow closely, as nudges with an arrow key do, undo as one. */
  readonly run?: string;
}

export interface TextChange {
  readonly file: string;
  readonly changes: ChangeSet;
  readonly cause: 'typing' | 'transaction' | 'undo' | 'redo';
}

/** The open model: its files' texts, its layout, and one history over them. */
export const useWorkspace = defineStore('workspace', () => {
  /** New for each model that is opened, and empty while there is none. */
  const id = ref('');
  const entry = ref('');
  const files = shallowRef<ReadonlyMap<string, OpenFile>>(new Map());
  /** Rises whenever a text changes or a file joins. */
  const revision = ref(0);
  const history = shallowRef(History.empty);
  const textChanged = signal<TextChange>();

  /** What the user has arranged, and what was placed for them. */
  const arranged = shallowRef(Layout.empty);
  const placed = shallowRef(Layout.empty);
  const savedLayout = shallowRef(Layout.empty);
  const layout = computed(() => placed.value.apply(arranged.value.placements));

  const dirtyFiles = computed(() =>
    [...files.value].filter(([, open]) => hasUnsavedText(open)).map(([file]) => file),
  );
  const isLayoutDirty = computed(() => savedLayout.value.changeTo(arranged.value).length > 0);
  const isDirty = computed(() => dirtyFiles.value.length > 0 || isLayoutDirty.value);

  function textOf(file: string): string | undefined {
    const open = files.value.get(file);
    return open && stringOf(open.text);
  }

  /** Makes the edits and the layout change as one step. Throws before any if one does not fit. */
  function apply({ label, edits = [], layout = [], run }: Transaction): void {
    const texts = new Map<string, ChangeSet>();
    for (const file of new Set(edits.map((edit) => edit.file))) {
      const own = edits.filter((edit) => edit.file === file);
      const changes = ChangeSet.of(own, files.value.get(file)!.text.length);
      if (!changes.empty) texts.set(file, changes);
    }
    if (texts.size + layout.length > 0) record({ texts, layout }, label, run, 'transaction');
  }

  /** Takes what the editor has already done. Only keystrokes that follow on each other join. */
  function type(file: string, changes: ChangeSet, { joins = true, label = 'Typing' } = {}): void {
    const change = { texts: new Map([[file, changes]]), layout: [] };
    if (!changes.empty) record(change, label, joins ? 'typing' : undefined, 'typing');
  }

  /** Remembers where new blocks were put. That is no step, and nothing to save by itself. */
  function place(change: LayoutChange): void {
    placed.value = placed.value.apply(change);
  }

  function undo(): void {
    const step = history.value.done.at(-1);
    history.value = history.value.afterUndo();
    if (step) perform(step.backward, 'undo');
  }

  function redo(): void {
    const step = history.value.undone.at(-1);
    history.value = history.value.afterRedo();
    if (step) perform(step.forward, 'redo');
  }

  function record(
    forward: Change,
    label: string,
    run: string | undefined,
    cause: TextChange['cause'],
  ): void {
    const inverted = [...forward.texts].map(
      ([file, changes]) => [file, changes.invert(files.value.get(file)!.text)] as const,
    );
    const backward = { texts: new Map(inverted), layout: arranged.value.invert(forward.layout) };
    history.value = history.value.record({ label, forward, backward, run, time: Date.now() });
    perform(forward, cause);
  }

  function perform({ texts, layout }: Change, cause: TextChange['cause']): void {
    arranged.value = arranged.value.apply(layout);
    if (texts.size === 0) return;
    const changed = new Map(files.value);
    for (const [file, changes] of texts) {
      const open = changed.get(file)!;
      changed.set(file, { ...open, text: changedText(open.text, changes) });
    }
    files.value = changed;
    revision.value++;
    for (const [file, changes] of texts) textChanged.emit({ file, changes, cause });
  }

  /** Starts on another model, or with no arguments on none. */
  function reset(file = '', open?: OpenFile, stored = Layout.empty): void {
    files.value = new Map(open && [[file, open]]);
    history.value = History.empty;
    arranged.value = savedLayout.value = stored;
    placed.value = Layout.empty;
    entry.value = file;
    id.value = open ? crypto.randomUUID() : '';
    revision.value++;
  }

  function addFile(file: string, open: OpenFile): void {
    if (files.value.has(file)) return;
    files.value = new Map(files.value).set(file, open);
    revision.value++;
  }

  /** Notes what the disk now holds. The text stays as it is. */
  function noteDisk(file: string, disk: Partial<Omit<OpenFile, 'text'>>): void {
    const open = files.value.get(file)!;
    files.value = new Map(files.value).set(file, { ...open, isOrphaned: false, ...disk });
    history.value = history.value.sealed();
  }

  function renameFiles(names: ReadonlyMap<string, string>): void {
    const newName = (file: string): string => names.get(file) ?? file;
    files.value = new Map([...files.value].map(([file, open]) => [newName(file), open]));
    history.value = history.value.withFilesRenamed(newName);
    entry.value = newName(entry.value);
    revision.value++;
  }

  return {
    ...{ id, entry, files, revision, history, layout, arranged, savedLayout },
    ...{ dirtyFiles, isLayoutDirty, isDirty },
    ...{ textOf, apply, type, place, undo, redo, onTextChange: textChanged.on },
    ...{ reset, addFile, noteDisk, renameFiles },
  };
});
