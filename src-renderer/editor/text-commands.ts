import { toggleComment } from '@codemirror/commands';
import { foldAll, unfoldAll } from '@codemirror/language';
import { nextDiagnostic, previousDiagnostic } from '@codemirror/lint';
import { openSearchPanel } from '@codemirror/search';
import type { EditorView } from '@codemirror/view';
import { formatEdits } from '@core/format/format';
import type { Command } from '../stores/commands';
import { useDialogs } from '../stores/dialogs';
import { useModel } from '../stores/model';
import { useNotices } from '../stores/notices';
import { usePopupMenu } from '../stores/popup-menu';
import { useView } from '../stores/view';
import { useWorkspace } from '../stores/workspace';
import { applyFix, fixableAt } from './problems';
import type { TextEditor } from './text-editor';

/** The commands on the open file as a whole, by the group that they form in the Edit menu. */
export function textCommands(editor: TextEditor): Record<'find' | 'change' | 'rest', Command[]> {
  const { view, file } = editor;
  const tell = (message: string): void => void useNotices().show(message);
  const inEditor = (command: (view: EditorView) => unknown) => async (): Promise<void> => {
    await useView().focus('text');
    command(view);
  };

  function format(): void {
    const compiled = useModel();
    compiled.refresh();
    const parsed = compiled.isCurrent ? compiled.compilation?.files.get(file.value) : undefined;
    if (!parsed) return tell('This file is no longer part of the model.');
    if (parsed.problems.length > 0) {
      const line = view.state.doc.lineAt(parsed.problems[0]!.from).number;
      return tell(`Fix the syntax error on line ${line} before formatting.`);
    }
    const edits = formatEdits(parsed).map((edit) => ({ ...edit, file: file.value }));
    if (edits.length === 0) return tell('The text is already formatted.');
    useWorkspace().apply({ label: 'Format', edits });
  }

  function offerFixes(): void {
    const { head } = view.state.selection.main;
    const entries = fixableAt(file.value, head).map((problem) => ({
      title: problem.fix!.title,
      run: inEditor(() => applyFix(problem)),
    }));
    if (entries.length === 0) return tell('No fix is known for this line.');
    const { left, bottom } = view.coordsAtPos(head) ?? view.dom.getBoundingClientRect();
    usePopupMenu().open({ clientX: left, clientY: bottom }, [entries]);
  }

  async function goToLine(): Promise<void> {
    const { lines } = view.state.doc;
    const isLine = (typed: string): boolean =>
      /^\d+$/.test(typed) && +typed >= 1 && +typed <= lines;
    const typed = await useDialogs().prompt({
      title: 'Go to Line',
      label: `Line, from 1 to ${lines}`,
      confirm: 'Go',
      validate: (value) => (isLine(value) ? undefined : 'There is no such line.'),
    });
    if (typed === undefined) return;
    await useView().focus('text');
    const { from } = view.state.doc.line(Number(typed));
    editor.goTo({ file: file.value, from, to: from });
  }

  const pane = 'text';
  return {
    find: [
      {
        id: 'text.find',
        title: 'Find and Replace',
        shortcut: 'Mod+F',
        run: inEditor(openSearchPanel),
      },
      { id: 'text.line', title: 'Go to Line…', shortcut: 'Mod+L', pane, run: goToLine },
    ],
    change: [
      { id: 'text.fix', title: 'Quick Fix…', shortcut: 'Mod+.', pane, run: offerFixes },
      {
        id: 'text.comment',
        title: 'Toggle Comment',
        shortcut: 'Mod+/',
        pane,
        run: inEditor(toggleComment),
      },
      { id: 'text.format', title: 'Format Text', shortcut: 'Shift+Alt+F', run: format },
    ],
    rest: [
      {
        id: 'text.next-problem',
        title: 'Next Problem',
        shortcut: 'F8',
        run: inEditor(nextDiagnostic),
      },
      {
        id: 'text.previous-problem',
        title: 'Previous Problem',
        shortcut: 'Shift+F8',
        run: inEditor(previousDiagnostic),
      },
      { id: 'text.fold', title: 'Fold All', run: inEditor(foldAll) },
      { id: 'text.unfold', title: 'Unfold All', run: inEditor(unfoldAll) },
    ],
  };
}
