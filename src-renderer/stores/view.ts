import { defineStore } from 'pinia';
import { computed, nextTick, ref, watch, type WritableComputedRef } from 'vue';
import { signal } from '../workspace/signal';
import { usePreferences } from './preferences';
import { useWorkspace } from './workspace';

export type Pane = 'canvas' | 'text' | 'palette' | 'tree' | 'panel' | 'inspector';

export const VIEW_MODES = ['diagram', 'split', 'text'] as const;
export type ViewMode = (typeof VIEW_MODES)[number];

/** Which panes show, which has the keyboard, and which file the text pane has open. */
export const useView = defineStore('view', () => {
  const preferences = usePreferences();
  const workspace = useWorkspace();

  const remembered = <Value extends string>(
    key: string,
    fallback: Value,
  ): WritableComputedRef<Value> =>
    computed({
      get: () => (preferences.view[key] as Value | undefined) ?? fallback,
      set: (value) => (preferences.view[key] = value),
    });
  const flag = (key: string): WritableComputedRef<boolean> =>
    computed({
      get: () => preferences.view[key] !== 0,
      set: (isOn) => (preferences.view[key] = Number(isOn)),
    });

  const mode = remembered<ViewMode>('mode', 'split');
  const panelTab = remembered<string>('panelTab', 'configurations');
  const showsSidebar = flag('showsSidebar');
  const showsPanels = flag('showsPanels');
  const focusedPane = ref<Pane>();
  const focusRequested = signal<Pane>();

  /** The text pane shows the SMT-LIB script in place of the file. */
  const showsScript = ref(false);
  const chosenFile = ref('');
  const activeFile = computed({
    get: () => (workspace.files.has(chosenFile.value) ? chosenFile.value : workspace.entry),
    set: (file) => (chosenFile.value = file),
  });
  watch(
    () => workspace.id,
    () => {
      chosenFile.value = '';
      showsScript.value = false;
    },
    { flush: 'sync' },
  );

  function isShown(pane: Pane): boolean {
    if (pane === 'palette' || pane === 'tree') return showsSidebar.value;
    if (pane === 'panel' || pane === 'inspector') return showsPanels.value;
    return mode.value !== (pane === 'text' ? 'diagram' : 'text');
  }

  function show(pane: Pane): void {
    if (isShown(pane)) return;
    if (pane === 'palette' || pane === 'tree') showsSidebar.value = true;
    else if (pane === 'panel' || pane === 'inspector') showsPanels.value = true;
    else mode.value = 'split';
  }

  async function focus(pane: Pane): Promise<void> {
    show(pane);
    if (pane === 'text') showsScript.value = false;
    await nextTick();
    focusRequested.emit(pane);
  }

  function showPanel(tab: string): void {
    panelTab.value = tab;
    show('panel');
  }

  return {
    ...{ mode, panelTab, showsSidebar, showsPanels, focusedPane, activeFile, showsScript },
    ...{ isShown, show, focus, showPanel, onFocusRequest: focusRequested.on },
  };
});
