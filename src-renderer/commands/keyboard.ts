import { useEventListener } from '@vueuse/core';
import { host } from '../host/connection';
import { useCommands } from '../stores/commands';
import { useDialogs } from '../stores/dialogs';
import { useView, type Pane } from '../stores/view';

const FIELD_KEYS = /^([acvx]|Arrow.*|Backspace|Delete|Home|End)$/i;
const HISTORY_COMMANDS = ['edit.undo', 'edit.redo'];

/** Follows the focus from pane to pane, and turns key presses into commands. */
export function listenToKeyboard(): void {
  const commands = useCommands();
  const dialogs = useDialogs();
  const view = useView();
  /** A field with typing that has not been entered yet, which Undo takes back first. */
  let editedField: EventTarget | null = null;

  useEventListener('focusin', ({ target }) => {
    const pane = (target as Element).closest?.<HTMLElement>('[data-pane]')?.dataset.pane;
    if (pane) view.focusedPane = pane as Pane;
  });
  useEventListener('input', ({ target }) => (editedField = isFormField(target) ? target : null));
  useEventListener(['change', 'focusout'], () => (editedField = null));

  host.on('commandChosen', ({ id }) => {
    // On macOS a field's own undo works only through the menu.
    if (editedField && HISTORY_COMMANDS.includes(id)) document.execCommand(id.replace('edit.', ''));
    else if (!dialogs.current) void commands.run(id);
  });

  useEventListener('keydown', (event) => {
    const target = event.target as HTMLElement;
    if (event.key === 'Enter') editedField = null;
    if (event.defaultPrevented || event.isComposing || target.closest('[role=menu]')) return;
    const command = commands.boundTo(event);
    if (!command || belongsToControl(event, target)) return;
    if (HISTORY_COMMANDS.includes(command.id) && (target === editedField || dialogs.current))
      return;
    // Behind a dialog nothing runs, but nor should the browser's own Save or Open.
    if (dialogs.current && command.pane) return;
    event.preventDefault();
    if (!dialogs.current) void commands.run(command.id);
  });
}

function isFormField(target: EventTarget | null): boolean {
  return target instanceof Element && target.matches('input, textarea, select');
}

function belongsToControl(event: KeyboardEvent, target: HTMLElement): boolean {
  const hasMod = event.ctrlKey || event.metaKey;
  const isPlain = !hasMod && !event.altKey && !/^F\d+$/.test(event.key);
  if (target.matches('button, a')) return isPlain && ['Enter', ' ', 'Tab'].includes(event.key);
  if (!isFormField(target) && !target.isContentEditable) return false;
  return isPlain || (hasMod && FIELD_KEYS.test(event.key));
}
