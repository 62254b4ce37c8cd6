import type { EditorView } from '@codemirror/view';
import { useCommands } from '../stores/commands';
import { type MenuEntry, usePopupMenu } from '../stores/popup-menu';

/** Acts on the selection if the pointer is in it, and otherwise on the place of the pointer. */
export function openContextMenu(view: EditorView, event: MouseEvent): void {
  const position = view.posAtCoords(event, false);
  const { from, to } = view.state.selection.main;
  view.focus();
  if (position < from || position > to) view.dispatch({ selection: { anchor: position } });
  const { entries } = useCommands();
  usePopupMenu().open(event, [
    entries('text.definition', 'text.references', 'text.rename'),
    entries('text.fix', 'text.comment', 'text.format'),
    clipboardEntries(view),
  ]);
}

function clipboardEntries(view: EditorView): MenuEntry[] {
  const { from, to } = view.state.selection.main;
  const isEnabled = from < to;
  const copy = (): Promise<void> => navigator.clipboard.writeText(view.state.sliceDoc(from, to));
  const replace = (text: string, userEvent: string): void =>
    view.dispatch(view.state.replaceSelection(text), { userEvent, scrollIntoView: true });
  const cut = (): Promise<void> => copy().then(() => replace('', 'delete.cut'));
  const paste = async (): Promise<void> =>
    replace(await navigator.clipboard.readText(), 'input.paste');
  return [
    { title: 'Cut', shortcut: 'Mod+X', isEnabled, run: cut },
    { title: 'Copy', shortcut: 'Mod+C', isEnabled, run: copy },
    { title: 'Paste', shortcut: 'Mod+V', run: paste },
  ];
}
