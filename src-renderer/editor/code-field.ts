import { closeBrackets, closeBracketsKeymap } from '@codemirror/autocomplete';
import { history, redo, standardKeymap, undo } from '@codemirror/commands';
import { EditorState, type Extension } from '@codemirror/state';
import { Decoration, type DecorationSet, EditorView, keymap } from '@codemirror/view';
import { type Site, typingContext } from '@core/service/typing-context';
import { completion } from './completion';
import { highlightSnippet } from './highlight-snippet';

interface Field {
  site(): Site;
  /** The text that stands before the field in its statement. */
  prefix(): string;
  commit(): void;
  cancel(): void;
  /** Follows the commit when that came by the Enter key. */
  enter(): void;
}

/** What makes CodeMirror a form field for one line of QRML. */
export function codeFieldExtensions(field: Field): Extension {
  const handled = (act: () => void) => (): boolean => {
    act();
    return true;
  };
  const enter = handled(() => {
    field.commit();
    field.enter();
  });
  const colours = ({ doc }: EditorState): DecorationSet =>
    Decoration.set(
      highlightSnippet(doc.toString(), `system _ { ${field.prefix()}`, '\n}').map(
        ({ from, to, className }) => Decoration.mark({ class: className }).range(from, to),
      ),
    );

  return [
    completion(({ state, pos }) =>
      typingContext(field.prefix() + state.sliceDoc(0, pos), field.site()),
    ),
    closeBrackets(),
    // Once its own typing is taken back, Undo passes on to the workspace.
    history(),
    keymap.of([
      { key: 'Enter', run: enter, shift: enter },
      { key: 'Escape', run: handled(field.cancel) },
      { key: 'Mod-z', run: undo, shift: redo },
      { key: 'Mod-y', run: redo },
      ...closeBracketsKeymap,
      ...standardKeymap,
    ]),
    EditorView.lineWrapping,
    EditorView.decorations.compute(['doc'], colours),
    EditorView.clipboardInputFilter.of((text) => text.trim().replace(/\s*\n\s*/g, ' ')),
    EditorView.domEventHandlers({ blur: () => void (document.hasFocus() && field.commit()) }),
  ];
}
