import { standardKeymap } from '@codemirror/commands';
import { search, searchKeymap } from '@codemirror/search';
import { EditorState, type Extension } from '@codemirror/state';
import {
  Decoration,
  type DecorationSet,
  EditorView,
  keymap,
  lineNumbers,
  MatchDecorator,
  ViewPlugin,
  type ViewUpdate,
} from '@codemirror/view';

/** The place that a comment starts with, a comment, a symbol, a command or a number. */
const TOKENS =
  /(?<=^; )(.+?:\d+)(?=: )|(^; (?=.+?:\d+: )|^;.*|: .*)|(\|[^|]*\|)|(?<=^\()([a-z-]+)|(\b\d[\d.]*)/g;
const CLASSES = ['script-place', 'code-comment', '', 'code-keyword', 'code-number'];

const colouring = new MatchDecorator({
  regexp: TOKENS,
  decoration(match) {
    const name = CLASSES[match.slice(1).findIndex(Boolean)];
    return name ? Decoration.mark({ class: name }) : null;
  },
});

/** What makes CodeMirror a reader of SMT-LIB, in which a comment's place can be clicked. */
export function scriptExtensions(follow: (file: string, line: number) => void): Extension {
  const colours = ViewPlugin.define<{ marks: DecorationSet }>(
    (view) => ({
      marks: colouring.createDeco(view),
      update(update: ViewUpdate) {
        this.marks = colouring.updateDeco(update, this.marks);
      },
    }),
    { decorations: ({ marks }) => marks },
  );
  const click = ({ target }: MouseEvent): void => {
    const place = (target as HTMLElement).closest('.script-place')?.textContent;
    const colon = place?.lastIndexOf(':') ?? -1;
    if (place) follow(place.slice(0, colon), Number(place.slice(colon + 1)));
  };
  return [
    EditorState.readOnly.of(true),
    EditorView.lineWrapping,
    EditorView.contentAttributes.of({ 'aria-label': 'SMT-LIB script' }),
    EditorView.domEventHandlers({ click }),
    keymap.of([...standardKeymap, ...searchKeymap]),
    search({ top: true }),
    lineNumbers(),
    colours,
  ];
}

/** Keeps the reader at the same line. */
export function replaceScript(view: EditorView, script: string): void {
  const old = view.state.doc;
  const { number } = old.lineAt(view.lineBlockAtHeight(view.scrollDOM.scrollTop).from);
  const insert = view.state.toText(script);
  const { from } = insert.line(Math.min(number, insert.lines));
  view.dispatch({
    changes: { from: 0, to: old.length, insert },
    effects: EditorView.scrollIntoView(from, { y: 'start' }),
  });
}
