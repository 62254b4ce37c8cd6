import { Decoration } from '@codemirror/view';
import { useTimeoutFn } from '@vueuse/core';
import { occurrenceAt, referencesNear } from '@core/service/references';
import { useModel } from '../stores/model';
import { decorationLayer } from './decoration-layer';
import type { TextEditor } from './text-editor';

const REST_MS = 200;
const MENTION = Decoration.mark({ class: 'code-mention' });

/** Once the cursor rests on a name, marks the other mentions on view, and not its namesakes. */
export function markMentions(editor: TextEditor): void {
  const { view, file } = editor;
  const compiled = useModel();
  const show = decorationLayer(editor);
  const { start } = useTimeoutFn(mark, REST_MS, { immediate: false });
  editor.onUpdate(
    ({ selectionSet, viewportChanged }) => (selectionSet || viewportChanged) && start(),
  );

  function mark(): void {
    const { compilation, isCurrent } = compiled;
    const { head } = view.state.selection.main;
    const name = compilation && isCurrent && occurrenceAt(compilation, file.value, head);
    const range = { file: file.value, ...view.viewport };
    const mentions = name ? referencesNear(compilation, name.symbol, range) : [];
    show(mentions.length > 1 ? mentions.map(({ from, to }) => MENTION.range(from, to)) : []);
  }
}
