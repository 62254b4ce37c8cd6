import { defineStore } from 'pinia';
import { computed, ref, shallowReactive, shallowRef, watch } from 'vue';
import { dimensionsOf, type Interval, rowsOf, type Sorting } from './dimensions';
import { useFront } from './front';

export type Chart = 'scatter' | 'parallel' | 'compare';

const BEST_FIRST: Sorting = { key: '#0', isReversed: false };

/** What links the charts and the table: their filters, their order, and the points singled out. */
export const useBrowsing = defineStore('front-browsing', () => {
  const front = useFront();
  const chart = ref<Chart>('scatter');
  const filters = shallowReactive(new Map<string, Interval>());
  const sorting = shallowRef(BEST_FIRST);
  const hovered = ref<number>();
  /** The point that the picked one is compared with. */
  const held = ref<number>();

  const points = computed(() => front.shown?.points ?? []);
  const dimensions = computed(() => dimensionsOf(front.shown?.goals ?? [], points.value));
  const rows = computed(() => rowsOf(points.value, dimensions.value, filters, sorting.value));
  /** Those that the charts draw on top, the most important last. */
  const marks = computed(() => {
    const marked = { hovered: hovered.value, held: held.value, picked: front.picked };
    return Object.entries(marked).flatMap(([role, id]) => (id === undefined ? [] : [{ role, id }]));
  });

  watch(
    () => front.shown?.run,
    () => {
      filters.clear();
      hovered.value = held.value = undefined;
    },
    { flush: 'sync' },
  );
  watch(
    () => JSON.stringify(front.shown?.goals),
    () => (sorting.value = BEST_FIRST),
  );

  function sortBy(key: string): void {
    const { value: now } = sorting;
    sorting.value = { key, isReversed: now.key === key && !now.isReversed };
  }

  /** With a modifier key, the point picked before stays for comparison. */
  function pick(id: number, press?: MouseEvent): void {
    const compares = press?.shiftKey || press?.ctrlKey || press?.metaKey;
    if (compares && front.picked !== undefined && front.picked !== id) hold();
    void front.pick(id);
  }

  function hold(): void {
    held.value = front.picked;
    chart.value = 'compare';
  }

  return {
    ...{ chart, filters, sorting, hovered, held, points, dimensions, rows, marks },
    ...{ sortBy, pick, hold },
  };
});
