import { useCheck } from '../stores/check';
import { inMenu, type Command } from '../stores/commands';
import { useDialogs } from '../stores/dialogs';
import { usePreferences } from '../stores/preferences';
import { useView, VIEW_MODES, type Pane } from '../stores/view';
import { useWorkspace } from '../stores/workspace';
import type { Step } from '../workspace/history';
import { IS_MAC } from './shortcut';

const PANE_TITLES: readonly (readonly [Pane, string])[] = [
  ['palette', 'Types'],
  ['tree', 'Instances'],
  ['canvas', 'Diagram'],
  ['text', 'Text'],
  ['panel', 'Results'],
  ['inspector', 'Inspector'],
];

/** Undo, the arrangement of the window, and the check. */
export function windowCommands(): Command[] {
  return [...historyCommands(), ...viewCommands(), ...checkCommands()];
}

function historyCommands(): Command[] {
  const workspace = useWorkspace();
  const titled = (verb: string, steps: readonly Step[]): string =>
    `${verb} ${steps.at(-1)?.label ?? ''}`.trim();
  return inMenu('Edit', 0, [
    {
      id: 'edit.undo',
      title: () => titled('Undo', workspace.history.done),
      shortcut: 'Mod+Z',
      isEnabled: () => workspace.history.done.length > 0,
      run: workspace.undo,
    },
    {
      id: 'edit.redo',
      title: () => titled('Redo', workspace.history.undone),
      shortcut: ['Mod+Shift+Z', 'Mod+Y'],
      isEnabled: () => workspace.history.undone.length > 0,
      run: workspace.redo,
    },
  ]);
}

function viewCommands(): Command[] {
  const view = useView();
  const preferences = usePreferences();
  const isEnabled = (): boolean => useWorkspace().id !== '';
  const modes = VIEW_MODES.map((mode, index) => ({
    id: `view.${mode}`,
    title: { diagram: 'Diagram Only', split: 'Diagram and Text', text: 'Text Only' }[mode],
    shortcut: `Mod+${index + 1}`,
    isEnabled,
    isChecked: () => view.mode === mode,
    run: () => {
      view.mode = mode;
      if (mode !== 'split') void view.focus(mode === 'text' ? 'text' : 'canvas');
    },
  }));
  const focusing = PANE_TITLES.map(([pane, title], index) => ({
    id: `focus.${pane}`,
    title: `Go to ${title}`,
    // macOS takes screenshots with these.
    shortcut: IS_MAC ? [] : `Mod+Shift+${index + 1}`,
    isEnabled,
    run: () => view.focus(pane),
  }));

  return [
    ...inMenu('View', 0, [
      {
        id: 'view.commands',
        title: 'Command Palette…',
        shortcut: ['Mod+K', 'Mod+Shift+P', 'F1'],
        isHidden: true,
        run: () => useDialogs().show({ kind: 'commands' }),
      },
    ]),
    ...inMenu('View', 10, modes),
    ...inMenu('View', 20, [
      {
        id: 'view.sidebar',
        title: 'Sidebar',
        shortcut: 'Mod+B',
        isEnabled,
        isChecked: () => view.showsSidebar,
        run: () => (view.showsSidebar = !view.showsSidebar),
      },
      {
        id: 'view.panels',
        title: 'Results and Inspector',
        shortcut: 'Mod+J',
        isEnabled,
        isChecked: () => view.showsPanels,
        run: () => (view.showsPanels = !view.showsPanels),
      },
      {
        id: 'view.theme',
        title: 'Dark Theme',
        isChecked: () => preferences.theme === 'dark',
        run: () => preferences.change({ theme: preferences.theme === 'dark' ? 'light' : 'dark' }),
      },
    ]),
    ...inMenu('View', 90, [
      { id: 'focus.next', title: 'Next Pane', shortcut: 'F6', isEnabled, run: () => cycle(1) },
      {
        id: 'focus.previous',
        title: 'Previous Pane',
        shortcut: 'Shift+F6',
        isEnabled,
        run: () => cycle(-1),
      },
      ...focusing,
    ]),
  ];
}

function cycle(by: number): Promise<void> {
  const view = useView();
  const panes = PANE_TITLES.map(([pane]) => pane).filter(view.isShown);
  return view.focus(panes.at((panes.indexOf(view.focusedPane!) + by) % panes.length) ?? panes[0]!);
}

function checkCommands(): Command[] {
  const check = useCheck();
  return inMenu('Model', 0, [
    {
      id: 'check.run',
      title: 'Check Again',
      shortcut: 'Mod+Enter',
      isEnabled: () => check.canRun,
      run: check.run,
    },
    {
      id: 'check.cancel',
      title: 'Cancel Check',
      shortcut: 'Mod+Shift+Enter',
      isEnabled: () => check.running !== undefined,
      run: check.cancel,
    },
  ]);
}
