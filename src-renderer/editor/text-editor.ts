import {
  type ChangeSet,
  EditorState,
  type Extension,
  StateEffect,
  type Transaction,
  type TransactionSpec,
} from '@codemirror/state';
import { EditorView, type ViewUpdate } from '@codemirror/view';
import { onScopeDispose, type Ref, ref, watch } from 'vue';
import type { Location } from '@core/model/model';
import { useView } from '../stores/view';
import { type TextChange, useWorkspace } from '../stores/workspace';
import { type Signal, signal } from '../workspace/signal';
import { fileExtensions } from './file-extensions';

export interface TextEditor {
  readonly view: EditorView;
  /** The file that `view` holds. */
  readonly file: Readonly<Ref<string>>;
  readonly onUpdate: Signal<ViewUpdate>['on'];
  /** Adds to the editor of every file. */
  extend(extension: Extension): void;
  /** Opens the file's tab, selects the span and scrolls to it. */
  goTo(location: Location): void;
}

/** A file whose tab is not the open one. */
interface Parked {
  state: EditorState;
  scroll?: StateEffect<unknown>;
}

const STEP_LABELS = [
  ['input.paste', 'Paste'],
  ['delete.cut', 'Cut'],
  ['input.replace', 'Replace'],
  ['move', 'Move Text'],
] as const;

/** One CodeMirror view that shows the active file and stays in step with the workspace. */
export function useTextEditor(): TextEditor {
  const workspace = useWorkspace();
  const panes = useView();
  const updated = signal<ViewUpdate>();
  const extensions: Extension[] = [EditorView.updateListener.of(updated.emit)];
  const parked = new Map<string, Parked>();
  const file = ref(panes.activeFile);
  const view = new EditorView({ state: newState(file.value), dispatchTransactions });
  onScopeDispose(() => view.destroy());
  watch(() => panes.activeFile, open, { flush: 'sync' });
  workspace.onTextChange(follow);

  function newState(name: string): EditorState {
    const doc = workspace.files.get(name)!.text;
    return EditorState.create({ doc, extensions: [fileExtensions(doc), ...extensions] });
  }

  function open(name: string): void {
    const text = workspace.files.get(name)?.text;
    if (!text) return;
    // After Save As, the file on view has only changed its name.
    const isRenamed = !workspace.files.has(file.value) && text.eq(view.state.doc);
    if (!isRenamed) {
      parked.set(file.value, { state: view.state, scroll: view.scrollSnapshot() });
      const known = parked.get(name);
      const kept = known?.state.doc.eq(text) ? known : undefined;
      view.setState(kept?.state ?? newState(name));
      view.dispatch({ effects: kept?.scroll ?? EditorView.scrollIntoView(0) });
    }
    parked.delete(name);
    file.value = name;
  }

  function dispatchTransactions(transactions: readonly Transaction[]): void {
    view.update(transactions);
    for (const transaction of transactions) {
      const label = STEP_LABELS.find(([event]) => transaction.isUserEvent(event))?.[1];
      const isKey = transaction.isUserEvent('input.type') || transaction.isUserEvent('delete');
      workspace.type(file.value, transaction.changes, { label, joins: isKey && !label });
    }
  }

  function follow({ file: changed, changes, cause }: TextChange): void {
    if (cause === 'typing') return;
    const place = cause !== 'transaction' && view.hasFocus ? onlyPlaceOf(changes) : undefined;
    const other = parked.get(changed);
    if (changed === file.value) {
      const spec: TransactionSpec =
        place === undefined ? {} : { selection: { anchor: place }, scrollIntoView: true };
      view.update([view.state.update({ changes, filter: false, ...spec })]);
      return;
    }
    if (other?.state.doc.length === changes.length) {
      other.state = other.state.update({ changes, filter: false }).state;
      other.scroll = other.scroll?.map(changes);
    }
    // Undo must not work out of sight.
    const step = (cause === 'undo' ? workspace.history.undone : workspace.history.done).at(-1);
    if (place !== undefined && step?.forward.texts.size === 1) {
      goTo({ file: changed, from: place, to: place });
    }
  }

  function extend(extension: Extension): void {
    extensions.push(extension);
    view.dispatch({ effects: StateEffect.appendConfig.of(extension) });
  }

  function goTo({ file: name, from, to }: Location): void {
    panes.activeFile = name;
    const { doc } = view.state;
    const [anchor, head] = [Math.min(to, doc.length), Math.min(from, doc.length)];
    const { top, bottom } = view.scrollDOM.getBoundingClientRect();
    const seen = view.coordsAtPos(head);
    const y = seen && seen.top >= top && seen.bottom <= bottom ? 'nearest' : 'center';
    view.dispatch({
      selection: { anchor, head },
      effects: EditorView.scrollIntoView(head, { y, yMargin: 24 }),
    });
  }

  return { view, file, onUpdate: updated.on, extend, goTo };
}

/** Where a change ends, if it is in one place. */
function onlyPlaceOf(changes: ChangeSet): number | undefined {
  const ends: number[] = [];
  changes.iterChangedRanges((_fromA, _toA, _fromB, toB) => ends.push(toB));
  return ends.length === 1 ? ends[0] : undefined;
}
