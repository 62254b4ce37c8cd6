import {
  closeBrackets,
  closeBracketsKeymap,
  type CompletionContext,
} from '@codemirror/autocomplete';
import { defaultKeymap, indentWithTab } from '@codemirror/commands';
import {
  bracketMatching,
  foldGutter,
  foldKeymap,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
  syntaxTree,
} from '@codemirror/language';
import { selectNextOccurrence } from '@codemirror/search';
import { EditorState, type Extension, type Text } from '@codemirror/state';
import {
  drawSelection,
  dropCursor,
  EditorView,
  highlightActiveLine,
  highlightActiveLineGutter,
  highlightSpecialChars,
  keymap,
  lineNumbers,
} from '@codemirror/view';
import { type TypingContext, typingContext } from '@core/service/typing-context';
import { completion } from './completion';
import { highlighter, qrmlLanguage } from './language';
import { declarationStart } from './windowed-parser';

const LINES_SHOWING_HABIT = 200;

/** What makes CodeMirror a QRML editor. It has no history: the workspace keeps the only one. */
export function fileExtensions(text: Text): Extension {
  return [
    qrmlLanguage,
    syntaxHighlighting(highlighter),
    indentUnit.of(indentHabit(text)),
    indentOnInput(),
    bracketMatching(),
    closeBrackets(),
    completion(typingContextInFile),
    lineNumbers(),
    foldGutter({ markerDOM: foldMarker }),
    highlightActiveLine(),
    highlightActiveLineGutter(),
    highlightSpecialChars(),
    drawSelection(),
    dropCursor(),
    EditorView.cursorScrollMargin.of({ x: 8, y: 24 }),
    EditorState.allowMultipleSelections.of(true),
    EditorView.clickAddsSelectionRange.of((event) => event.altKey),
    EditorView.contentAttributes.of({ 'data-focus': '', 'aria-label': 'QRML text' }),
    // A file that is dropped on the window is opened, not inserted.
    EditorView.domEventHandlers({ drop: (event) => !!event.dataTransfer?.files.length }),
    keymap.of([
      ...closeBracketsKeymap,
      ...defaultKeymap.filter(({ key }) => key !== 'Mod-Enter'),
      ...foldKeymap,
      { key: 'Mod-d', run: selectNextOccurrence, preventDefault: true },
      indentWithTab,
    ]),
  ];
}

function typingContextInFile({ state, pos }: CompletionContext): TypingContext | undefined {
  if (syntaxTree(state).resolveInner(pos).name === 'BlockComment') return undefined;
  return typingContext(state.sliceDoc(declarationStart(state.doc, pos), pos));
}

function indentHabit(text: Text): string {
  for (const line of text.iterLines(1, Math.min(text.lines, LINES_SHOWING_HABIT) + 1)) {
    const indent = /^(?:\t| {2,8})(?=\w)/.exec(line);
    if (indent) return indent[0];
  }
  return '  ';
}

function foldMarker(isOpen: boolean): HTMLElement {
  const marker = document.createElement('span');
  marker.className = isOpen ? 'fold-marker open' : 'fold-marker';
  marker.title = isOpen ? 'Fold' : 'Unfold';
  return marker;
}
