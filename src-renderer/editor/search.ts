import {
  closeSearchPanel,
  findNext,
  findPrevious,
  getSearchQuery,
  search,
  SearchQuery,
  searchPanelOpen,
  setSearchQuery,
} from '@codemirror/search';
import type { EditorState, StateEffect } from '@codemirror/state';
import { EditorView, keymap, type Panel } from '@codemirror/view';
import { useTimeoutFn } from '@vueuse/core';
import { nextTick, reactive, type Ref, ref, shallowRef, watch } from 'vue';
import type { Span } from '@core/syntax/span';
import type { TextEditor } from './text-editor';

const MOST_COUNTED = 999;
const RECOUNT_MS = 100;

interface Query {
  search: string;
  replace: string;
  caseSensitive: boolean;
  wholeWord: boolean;
  regexp: boolean;
}

interface Search {
  /** CodeMirror's place for the bar, while that is open. */
  readonly panel: Ref<HTMLElement | undefined>;
  readonly query: Query;
  /** Such as "2 of 7". */
  readonly tally: Ref<string>;
}

/** CodeMirror's search as state for a bar of our own. */
export function useSearch(editor: TextEditor, onOpen: () => void): Search {
  const { view } = editor;
  const panel = shallowRef<HTMLElement>();
  const query = reactive(fieldsOf(new SearchQuery({ search: '' })));
  const tally = ref('');
  const count = (): string => (tally.value = tallyOf(view.state));
  const { start: recount } = useTimeoutFn(count, RECOUNT_MS, { immediate: false });

  editor.extend([
    search({ literal: true, createPanel, scrollToMatch }),
    keymap.of([
      { key: 'F3', run: findNext, shift: findPrevious, preventDefault: true },
      { key: 'Escape', run: closeSearchPanel },
    ]),
  ]);

  function createPanel(): Panel {
    const dom = document.createElement('div');
    return {
      dom,
      top: true,
      mount() {
        panel.value = dom;
        Object.assign(query, fieldsOf(getSearchQuery(view.state)));
        recount();
        void nextTick(onOpen);
      },
      update({ state, startState, docChanged, selectionSet }) {
        const isNew = getSearchQuery(state) !== getSearchQuery(startState);
        if (isNew) Object.assign(query, fieldsOf(getSearchQuery(state)));
        if (isNew || docChanged || selectionSet) recount();
      },
      destroy: () => panel.value === dom && (panel.value = undefined),
    };
  }

  // While the query is typed, the first match from the cursor on is selected.
  watch(query, () => {
    const wanted = new SearchQuery({ ...query, literal: true });
    const { state } = view;
    if (!searchPanelOpen(state) || wanted.eq(getSearchQuery(state))) return;
    const match =
      firstMatch(wanted, state, state.selection.main.from) ?? firstMatch(wanted, state, 0);
    view.dispatch({
      selection: match && { anchor: match.from, head: match.to },
      effects: [setSearchQuery.of(wanted), ...(match ? [scrollToMatch(match)] : [])],
    });
  });
  return { panel, query, tally };
}

function scrollToMatch({ from }: Span): StateEffect<unknown> {
  return EditorView.scrollIntoView(from, { yMargin: 48 });
}

function fieldsOf({ search, replace, caseSensitive, wholeWord, regexp }: SearchQuery): Query {
  return { search, replace, caseSensitive, wholeWord, regexp };
}

function firstMatch(query: SearchQuery, state: EditorState, from: number): Span | undefined {
  const found = query.valid ? query.getCursor(state, from).next() : undefined;
  return found?.done === false ? found.value : undefined;
}

function tallyOf(state: EditorState): string {
  const query = getSearchQuery(state);
  if (!query.valid) return query.search === '' ? '' : 'Invalid';
  const { from, to } = state.selection.main;
  const cursor = query.getCursor(state);
  let [count, current] = [0, 0];
  for (let match = cursor.next(); !match.done; match = cursor.next()) {
    if (++count > MOST_COUNTED) return `${MOST_COUNTED}+`;
    if (match.value.from === from && match.value.to === to) current = count;
  }
  if (count === 0) return 'No match';
  return current > 0 ? `${current} of ${count}` : `${count} found`;
}
