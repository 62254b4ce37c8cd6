import {
  acceptCompletion,
  autocompletion,
  type Completion,
  type CompletionContext,
  type CompletionResult,
  selectedCompletion,
  startCompletion,
  closeCompletion,
  moveCompletionSelection,
} from '@codemirror/autocomplete';
import { type Extension, Prec } from '@codemirror/state';
import { type EditorView, keymap } from '@codemirror/view';
import { complete } from '@core/service/completion';
import type { Proposal } from '@core/service/proposal';
import type { TypingContext } from '@core/service/typing-context';
import { useModel } from '../stores/model';

/** After these and a space, what may follow is a short list, so it opens unasked. */
const LEADS_ON = /^(component|inputs|outputs|requires|supports|provides|runs on|outputs to|.* as)$/;
const STANDS_ALONE = /^(true|false|additive)$/;

export function completion(
  contextAt: (context: CompletionContext) => TypingContext | undefined,
): Extension {
  const compiled = useModel();

  function source(context: CompletionContext): CompletionResult | null {
    const typing = contextAt(context);
    if (!typing || !(context.explicit || invitesCompletion(typing))) return null;
    // The unfinished statement may hide its neighbours, which the last good text still has.
    const proposals = [...new Set([compiled.good, compiled.compilation])].flatMap((one) =>
      one ? complete(one.definitions, typing) : [],
    );
    const distinct = new Map(proposals.map((proposal) => [proposal.label, proposal]));
    return {
      from: context.pos - typing.word.length,
      options: [...distinct.values()].map(optionOf),
      validFor: /^[\p{L}\p{M}\p{N}_]*$/u,
    };
  }

  return [
    autocompletion({
      override: [source],
      defaultKeymap: false,
      compareCompletions: () => 0,
      activateOnCompletion: ({ label }) => LEADS_ON.test(label),
    }),
    Prec.highest(
      keymap.of([
        { key: 'Ctrl-Space', run: startCompletion },
        { mac: 'Alt-Escape', run: startCompletion },
        { key: 'Escape', run: closeCompletion },
        { key: 'ArrowDown', run: moveCompletionSelection(true) },
        { key: 'ArrowUp', run: moveCompletionSelection(false) },
        { key: 'PageDown', run: moveCompletionSelection(true, 'page') },
        { key: 'PageUp', run: moveCompletionSelection(false, 'page') },
        { key: 'Tab', run: acceptCompletion },
        { key: 'Enter', run: acceptUnlessTyped },
      ]),
    ),
  ];
}

function invitesCompletion({ word, tokens }: TypingContext): boolean {
  if (word !== '' || tokens.at(-1) === '.') return true;
  return LEADS_ON.test(tokens.slice(-2).join(' '));
}

function optionOf({ label, kind, detail }: Proposal): Completion {
  const isFollowed = kind === 'keyword' && !STANDS_ALONE.test(label);
  return { label, type: kind, detail, apply: isFollowed ? `${label} ` : undefined };
}

/** After a name that is typed in full, Enter is meant as Enter. */
function acceptUnlessTyped(editor: EditorView): boolean {
  const { state } = editor;
  const { head } = state.selection.main;
  const label = selectedCompletion(state)?.label;
  if (label === undefined) return false;
  if (state.sliceDoc(head - label.length, head) !== label) return acceptCompletion(editor);
  closeCompletion(editor);
  return false;
}
