import { defineStore } from 'pinia';
import { computed, onScopeDispose, shallowRef } from 'vue';
import { matchesShortcut, type KeyPress } from '../commands/shortcut';
import { useNotices } from './notices';
import type { MenuEntry } from './popup-menu';
import { useView, type Pane } from './view';

export const MENUS = ['File', 'Edit', 'View', 'Add', 'Diagram', 'Model'] as const;

export interface Command {
  readonly id: string;
  /** A function where the title changes, as "Undo Rename" does. */
  readonly title: string | (() => string);
  /** Without one, it is only in the palette. */
  readonly menu?: (typeof MENUS)[number];
  /** Commands of one group stand together in their menu; groups come in rising order. */
  readonly group?: number;
  /** Such as `Mod+Shift+Z`. The first is the one shown. */
  readonly shortcut?: string | readonly string[];
  /** It acts only while this pane has the focus. */
  readonly pane?: Pane;
  /** Leaves it out of the palette, as suits an arrow key. */
  readonly isHidden?: boolean;
  isEnabled?(): boolean;
  isChecked?(): boolean;
  run(): unknown;
}

export interface CommandEntry extends MenuEntry {
  readonly id: string;
  readonly isEnabled: boolean;
}

/** The one list behind the menus, the shortcuts and the command palette. */
export const useCommands = defineStore('commands', () => {
  const view = useView();
  const notices = useNotices();
  const all = shallowRef<readonly Command[]>([]);

  /** They last for as long as the calling store or component lives. */
  function register(commands: readonly Command[]): void {
    all.value = [...all.value, ...commands];
    onScopeDispose(() => (all.value = all.value.filter((other) => !commands.includes(other))));
  }

  function isAvailable({ pane, isEnabled }: Command): boolean {
    return (
      (pane === undefined || (pane === view.focusedPane && view.isShown(pane))) &&
      (isEnabled?.() ?? true)
    );
  }

  async function run(id: string): Promise<void> {
    try {
      await all.value.find((command) => command.id === id && isAvailable(command))?.run();
    } catch (error) {
      notices.fail(error);
    }
  }

  /** What a key press means here. A pane's own command goes before one of the whole window. */
  function boundTo(press: KeyPress): Command | undefined {
    const bound = all.value.filter((command) =>
      [command.shortcut ?? []].flat().some((shortcut) => matchesShortcut(shortcut, press)),
    );
    return bound.find((one) => one.pane && isAvailable(one)) ?? bound.find(({ pane }) => !pane);
  }

  function entryOf(command: Command): CommandEntry {
    return {
      id: command.id,
      title: typeof command.title === 'string' ? command.title : command.title(),
      shortcut: [command.shortcut ?? []].flat()[0],
      isEnabled: isAvailable(command),
      isChecked: command.isChecked?.(),
      run: () => run(command.id),
    };
  }

  /** Commands as the entries of a popup menu. */
  function entries(...ids: string[]): CommandEntry[] {
    return ids.flatMap((id) => all.value.filter((command) => command.id === id).map(entryOf));
  }

  const menus = computed(() =>
    MENUS.map((title) => {
      const own = all.value.filter(({ menu }) => menu === title);
      const groups = [...new Set(own.map(({ group = 0 }) => group))]
        .sort((a, b) => a - b)
        .map((wanted) => own.filter(({ group = 0 }) => group === wanted).map(entryOf));
      return { title, groups };
    }).filter(({ groups }) => groups.length > 0),
  );

  return { all, menus, register, run, boundTo, entryOf, entries };
});

export function inMenu(menu: Command['menu'], group: number, commands: Command[]): Command[] {
  return commands.map((command) => ({ ...command, menu, group }));
}
