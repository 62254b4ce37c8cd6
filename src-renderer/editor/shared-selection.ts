import { Decoration } from '@codemirror/view';
import { useTimeoutFn } from '@vueuse/core';
import { watch } from 'vue';
import { useLevel } from '../stores/level';
import { useModel } from '../stores/model';
import { useSelection } from '../stores/selection';
import { locationOf, selectedAt } from '../workspace/selected';
import { decorationLayer } from './decoration-layer';
import type { TextEditor } from './text-editor';

/** The other panes redraw for a new selection, which a held arrow key should not wait for. */
const SETTLE_MS = 80;
const MOST_MARKED_LINES = 6;
const SELECTED_LINE = Decoration.line({ class: 'code-selected' });

/** The cursor selects in the other panes, and what they select is marked and scrolled to here. */
export function shareSelection(editor: TextEditor): void {
  const { view, file } = editor;
  const compiled = useModel();
  const level = useLevel();
  const selection = useSelection();
  const mark = decorationLayer(editor);
  const isInStep = (): boolean => compiled.isCurrent && !compiled.isStale;
  const { start: selectSoon } = useTimeoutFn(selectAtCursor, SETTLE_MS, { immediate: false });
  let hasCursorMoved = false;

  editor.onUpdate(({ selectionSet }) => {
    if (!selectionSet || !view.hasFocus) return;
    hasCursorMoved = true;
    selectSoon();
  });
  watch(() => compiled.good, selectAtCursor);
  watch(() => selection.items, scrollToSelection);
  watch(() => level.path, scrollToLevel);
  watch([() => selection.locations, () => selection.source, file], markSelection);
  selection.onReveal((location) => {
    view.focus();
    editor.goTo(location);
  });

  function selectAtCursor(): void {
    if (!hasCursorMoved || !compiled.model || !isInStep()) return;
    hasCursorMoved = false;
    if (!view.hasFocus) return;
    const { head } = view.state.selection.main;
    const line = view.state.doc.lineAt(head);
    const position = Math.max(head, line.from + line.text.search(/\S/));
    const item = selectedAt(compiled.model, file.value, position);
    selection.select(item ? [item] : [], 'text');
  }

  function scrollToSelection(): void {
    const first = selection.source !== 'text' && isInStep() && selection.locations[0];
    if (first && !view.hasFocus) editor.goTo({ ...first, to: first.from });
  }

  function scrollToLevel(): void {
    if (selection.items.length > 0 || view.hasFocus || !level.item || !isInStep()) return;
    const start = locationOf(compiled.model!, level.item)!;
    editor.goTo({ ...start, to: start.from });
  }

  function markSelection(): void {
    if (selection.source === 'text' || !isInStep()) return mark([]);
    const { doc } = view.state;
    const own = selection.locations.filter((location) => location.file === file.value);
    const lines = own.flatMap(({ from, to }) => {
      const first = doc.lineAt(from).number;
      const length = doc.lineAt(to).number - first + 1;
      return Array.from({ length: length > MOST_MARKED_LINES ? 1 : length }, (_, at) => first + at);
    });
    mark([...new Set(lines)].map((line) => SELECTED_LINE.range(doc.line(line).from)));
  }
}
