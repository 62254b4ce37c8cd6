import { Decoration } from '@codemirror/view';
import { watch } from 'vue';
import { entriesOf } from '@core/contract/conflict';
import { decorationLayer } from '../editor/decoration-layer';
import type { TextEditor } from '../editor/text-editor';
import { useConflict } from './conflict-store';

/** Marks the conflict's statements in the open file. */
export function markConflict(editor: TextEditor): void {
  const store = useConflict();
  const mark = decorationLayer(editor);
  watch(
    [() => store.conflict, editor.file],
    ([conflict, file]) => {
      const marks = (conflict ? entriesOf(conflict) : []).flatMap(({ location, sentence }) => {
        if (location?.file !== file || location.to > editor.view.state.doc.length) return [];
        const attributes = { title: `Part of the conflict: ${sentence}` };
        return Decoration.mark({ class: 'code-conflict', attributes }).range(
          location.from,
          location.to,
        );
      });
      mark(marks);
    },
    { immediate: true, flush: 'post' },
  );
}
