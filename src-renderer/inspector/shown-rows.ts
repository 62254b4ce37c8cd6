import { computed, ref, type ComputedRef } from 'vue';

const FIRST_SHOWN = 10;

/** Each row holds an editor, so a long list starts short and doubles on request. */
export function useShownRows<Row>(
  all: () => readonly Row[],
  firstShown = FIRST_SHOWN,
): {
  shown: ComputedRef<readonly Row[]>;
  hidden: ComputedRef<number>;
  showMore(): void;
} {
  const limit = ref(firstShown);
  const rows = computed(all);
  return {
    shown: computed(() => rows.value.slice(0, limit.value)),
    hidden: computed(() => Math.max(0, rows.value.length - limit.value)),
    showMore: () => void (limit.value *= 2),
  };
}
