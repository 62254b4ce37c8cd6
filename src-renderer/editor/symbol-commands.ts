import { EditorView } from '@codemirror/view';
import type { ShallowRef } from 'vue';
import type { Compilation } from '@core/model/compile';
import { resolveImport } from '@core/model/load-files';
import { describeSymbol } from '@core/service/describe';
import { definitionsOf, occurrenceAt } from '@core/service/references';
import { nameFault, planRename } from '@core/service/rename';
import type { ModelSymbol } from '@core/service/symbol';
import { IS_MAC } from '../commands/shortcut';
import type { Command } from '../stores/commands';
import { useDialogs } from '../stores/dialogs';
import { useModel } from '../stores/model';
import { useNotices } from '../stores/notices';
import { renameSymbol } from './rename-symbol';
import type { TextEditor } from './text-editor';

/** A rename is proved by compiling it, which up to this size is quick enough for every key. */
const PROVED_WHILE_TYPING = 300_000;

/** What can be done with the name at the cursor. `listed` is the symbol whose references show. */
export function symbolCommands(
  editor: TextEditor,
  listed: ShallowRef<ModelSymbol | undefined>,
): Command[] {
  const { view, file } = editor;
  const compiled = useModel();
  const notices = useNotices();

  editor.extend(
    EditorView.domEventHandlers({
      mousedown(event) {
        if (event.button !== 0 || !(IS_MAC ? event.metaKey : event.ctrlKey)) return false;
        view.focus();
        view.dispatch({ selection: { anchor: view.posAtCoords(event, false) } });
        goToDefinition();
        return true;
      },
    }),
  );

  function withSymbol(act: (symbol: ModelSymbol, compilation: Compilation) => unknown): unknown {
    compiled.refresh();
    const { compilation, isCurrent } = compiled;
    const { head } = view.state.selection.main;
    const name = compilation && isCurrent && occurrenceAt(compilation, file.value, head);
    if (name) return act(name.symbol, compilation);
    return notices.show('Put the cursor on a name that the model declares.');
  }

  function goToDefinition(): void {
    view.focus();
    const imported = importAtCursor();
    if (imported) return editor.goTo({ file: imported, from: 0, to: 0 });
    withSymbol((symbol, compilation) => {
      const { head } = view.state.selection.main;
      const here = occurrenceAt(compilation, file.value, head)!;
      const all = definitionsOf(compilation, symbol);
      // Of a member that several configurations declare, each leads on to the next.
      const at = all.findIndex((one) => one.file === here.file && one.from === here.from);
      const own = all.find(
        ({ owner, configuration }) => owner === here.owner && configuration === here.configuration,
      );
      const target = (at < 0 ? own : all[at + 1]) ?? all[0];
      if (target) editor.goTo(target);
      else notices.show(`'${symbol.name}' is built in.`);
    });
  }

  function importAtCursor(): string | undefined {
    compiled.refresh();
    const { head } = view.state.selection.main;
    const files = compiled.compilation?.files;
    const syntax = files
      ?.get(file.value)
      ?.declarations.find(
        ({ offset, syntax }) => offset <= head && head <= offset + syntax.to,
      )?.syntax;
    const imported = syntax?.kind === 'import' && resolveImport(file.value, syntax.path.text);
    return imported && files!.has(imported) ? imported : undefined;
  }

  async function rename(symbol: ModelSymbol, compilation: Compilation): Promise<void> {
    const size = [...compilation.files.values()].reduce((sum, { text }) => sum + text.length, 0);
    const refusalOf = (name: string): string | undefined => {
      const plan = planRename(compilation, symbol, name);
      return 'refusal' in plan ? plan.refusal : undefined;
    };
    const name = await useDialogs().prompt({
      title: 'Rename',
      label: `New name for ${describeSymbol(compilation.definitions, symbol)}`,
      value: symbol.name,
      confirm: 'Rename',
      validate: size > PROVED_WHILE_TYPING ? nameFault : refusalOf,
    });
    const refusal = name && renameSymbol(symbol, name);
    if (refusal) notices.fail(new Error(refusal));
    view.focus();
  }

  const commands: Command[] = [
    { id: 'text.definition', title: 'Go to Definition', shortcut: 'F12', run: goToDefinition },
    {
      id: 'text.references',
      title: 'Find References',
      shortcut: 'Shift+F12',
      run: () => withSymbol((symbol) => (listed.value = { ...symbol })),
    },
    { id: 'text.rename', title: 'Rename Symbol…', shortcut: 'F2', run: () => withSymbol(rename) },
  ];
  return commands.map((command) => ({ ...command, pane: 'text' }));
}
