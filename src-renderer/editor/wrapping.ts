import { Compartment, countColumn, type Extension, RangeSetBuilder } from '@codemirror/state';
import { Decoration, type DecorationSet, EditorView, ViewPlugin } from '@codemirror/view';
import { type Ref, watch } from 'vue';
import type { TextEditor } from './text-editor';

const HANGING_COLUMNS = 3;
const DEEPEST_INDENT = 24;

/** Wraps long lines, each further row indented below its line's start. */
export function wrapLines({ view, file, extend }: TextEditor, isOn: Ref<boolean>): void {
  const compartment = new Compartment();
  const wrapping = [EditorView.lineWrapping, hangingIndent];
  const chosen = (): Extension => (isOn.value ? wrapping : []);
  extend(compartment.of(chosen()));
  watch([isOn, file], () => view.dispatch({ effects: compartment.reconfigure(chosen()) }));
}

const hangingIndent = ViewPlugin.define(
  (view) => ({
    decorations: indentsOf(view),
    update({ docChanged, viewportChanged }) {
      if (docChanged || viewportChanged) this.decorations = indentsOf(view);
    },
  }),
  { decorations: (plugin) => plugin.decorations },
);

function indentsOf({ state, viewportLineBlocks }: EditorView): DecorationSet {
  const builder = new RangeSetBuilder<Decoration>();
  for (const { from } of viewportLineBlocks) {
    const { text } = state.doc.lineAt(from);
    const indent = countColumn(text, state.tabSize, Math.max(0, text.search(/\S/)));
    const style = `--hang: ${Math.min(indent, DEEPEST_INDENT) + HANGING_COLUMNS}ch`;
    builder.add(from, from, Decoration.line({ attributes: { style } }));
  }
  return builder.finish();
}
