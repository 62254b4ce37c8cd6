import { useWindowSize } from '@vueuse/core';
import { computed, onScopeDispose, ref, watch, type WritableComputedRef } from 'vue';
import { usePreferences } from '../stores/preferences';
import { useView } from '../stores/view';

const MIN_MIDDLE = 320;
/** Of the window's height, for the results: usually, and while they show charts or waveforms. */
const RESULTS_SHARE = { usual: 0.29, tall: 0.43 };

const isTall = ref(false);

type Divider = 'sidebar' | 'tree' | 'right' | 'bottom' | 'inspector';

export type PaneSize = WritableComputedRef<number, number | undefined>;

/** In pixels, remembered, and kept within the window. Setting nothing restores the default. */
export function usePaneSizes(): Record<Divider, PaneSize> {
  const preferences = usePreferences();
  const view = useView();
  const { width, height } = useWindowSize();

  const size = (range: () => [key: string, least: number, usual: number, most: number]): PaneSize =>
    computed({
      get() {
        const [key, least, usual, most] = range();
        return Math.round(Math.max(least, Math.min(most, Number(preferences.view[key]) || usual)));
      },
      set: (value?: number) =>
        (preferences.view[range()[0]] = value === undefined ? 0 : Math.max(1, value)),
    });

  const sidebar = size(() => [
    'sidebarWidth',
    160,
    width.value < 1400 ? 208 : 232,
    width.value / 3,
  ]);
  const right = size(() => {
    const most = width.value - (view.showsSidebar ? sidebar.value : 0) - MIN_MIDDLE;
    return view.mode === 'split'
      ? ['textWidth', 260, width.value * 0.32, most]
      : ['inspectorWidth', 260, 340, most];
  });
  const bottom = size(() => [
    'panelHeight',
    80,
    height.value * RESULTS_SHARE[isTall.value ? 'tall' : 'usual'],
    height.value - 220,
  ]);
  const tree = size(() => [
    'treeHeight',
    60,
    height.value * RESULTS_SHARE.usual,
    height.value - 200,
  ]);
  const inspector = size(() => ['inspectorHeight', 80, height.value * 0.45, height.value - 180]);
  return { sidebar, tree, right, bottom, inspector };
}

/** Makes the results taller from when the calling tab needs it until it closes. A height that the user has set comes first. */
export function growResultsWhen(needsRoom: () => boolean): void {
  watch(needsRoom, (isNeeded) => (isTall.value ||= isNeeded), { immediate: true });
  onScopeDispose(() => (isTall.value = false));
}
