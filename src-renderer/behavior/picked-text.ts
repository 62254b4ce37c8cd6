import { Decoration } from '@codemirror/view';
import { defineStore } from 'pinia';
import { shallowRef, type SVGAttributes, watch } from 'vue';
import type { Source } from '@core/behavior/system';
import { locate, type Location } from '@core/model/model';
import { decorationLayer } from '../editor/decoration-layer';
import type { TextEditor } from '../editor/text-editor';
import { useModel } from '../stores/model';
import { useSelection } from '../stores/selection';
import { useWorkspace } from '../stores/workspace';

const SELECTED_LINE = Decoration.line({ class: 'code-selected' });

/** The selection among locations, edges and interactions, which is a place in the text. */
export const usePickedText = defineStore('picked-text', () => {
  const compiled = useModel();
  const selection = useSelection();
  const workspace = useWorkspace();
  const picked = shallowRef<Location & { readonly isCursor?: boolean }>();
  const isInStep = (): boolean => compiled.isCurrent && !compiled.isStale;

  watch(
    () => selection.items,
    (items) => items.length > 0 && selection.source !== 'text' && clear(),
  );
  watch(
    () => [workspace.id, workspace.revision],
    () => picked.value?.isCursor || clear(),
  );

  function clear(): void {
    picked.value = undefined;
  }

  function pick(place: Location): void {
    if (!isInStep()) return;
    selection.select([], 'canvas');
    picked.value = { ...place };
  }

  function pickSource({ owner, span }: Source): void {
    if (compiled.model?.origins.has(owner)) pick(locate(compiled.model, owner, span));
  }

  /** Takes the keyboard there too. */
  function open(place: Location): void {
    if (isInStep()) void selection.reveal(place);
  }

  function has({ file, from, to }: Location): boolean {
    const inner = picked.value;
    return inner?.file === file && from <= inner.from && inner.to <= to && isInStep();
  }

  /** Makes a part of a drawing stand for this place. */
  function buttonFor(place: Location): SVGAttributes {
    return {
      role: 'button',
      tabindex: 0,
      'aria-pressed': has(place),
      onClick: () => pick(place),
      onDblclick: () => open(place),
      onKeydown(event) {
        if (event.key === ' ') pick(place);
        if (event.key !== 'Enter') return;
        event.preventDefault();
        open(place);
      },
    };
  }

  return { picked, pick, pickSource, open, clear, has, buttonFor };
});

/** The cursor selects in the diagrams of behaviour, and what they select is marked here. */
export function sharePickedText(editor: TextEditor): void {
  const { view, file } = editor;
  const store = usePickedText();
  const mark = decorationLayer(editor);

  editor.onUpdate(({ selectionSet, state }) => {
    if (!selectionSet || !view.hasFocus) return;
    const { from } = state.selection.main;
    const line = state.doc.lineAt(from);
    const place = Math.max(from, line.from + line.text.search(/\S/));
    store.picked = { file: file.value, from: place, to: place, isCursor: true };
  });
  watch(
    () => store.picked,
    (picked) => {
      if (!picked || picked.isCursor) return mark([]);
      editor.goTo({ ...picked, to: picked.from });
      mark([SELECTED_LINE.range(view.state.doc.lineAt(picked.from).from)]);
    },
  );
}
