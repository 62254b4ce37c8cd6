import { defineStore } from 'pinia';
import { computed, nextTick, shallowRef, watch } from 'vue';
import type { Location } from '@core/model/model';
import { isSame, locationOf, type Selected } from '../workspace/selected';
import { signal } from '../workspace/signal';
import { useModel } from './model';
import { useView, type Pane } from './view';
import { useWorkspace } from './workspace';

/** The one selection that text, canvas, tree, tables and inspector share. */
export const useSelection = defineStore('selection', () => {
  const workspace = useWorkspace();
  const compiled = useModel();
  const view = useView();
  const items = shallowRef<readonly Selected[]>([]);
  /** The pane that made the selection, and so need not scroll to it. */
  const source = shallowRef<Pane>();
  const revealed = signal<Location>();

  const single = computed(() => (items.value.length === 1 ? items.value[0] : undefined));
  /** In the text that `useModel().model` was compiled from. */
  const locations = computed(() => {
    const { model } = compiled;
    return model ? items.value.flatMap((item) => locationOf(model, item) ?? []) : [];
  });

  watch(
    () => workspace.id,
    () => select([]),
    { flush: 'sync' },
  );

  function select(selected: readonly Selected[], pane?: Pane): void {
    source.value = pane;
    if (JSON.stringify(selected) !== JSON.stringify(items.value)) items.value = selected;
  }

  function has(item: Selected): boolean {
    return items.value.some((other) => isSame(item, other));
  }

  /** Takes the user to a place in the text. */
  async function reveal(location: Location): Promise<void> {
    view.activeFile = location.file;
    view.showsScript = false;
    view.show('text');
    await nextTick();
    revealed.emit(location);
  }

  return { items, source, single, locations, select, has, reveal, onReveal: revealed.on };
});
