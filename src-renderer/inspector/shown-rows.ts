import { computed, ref, type ComputedRef } from 'vue';

const FIRST_SHOWN = 20;

/** Each row holds an editor, so a long list starts short and doubles on request. */
export function useShownRows<Row>(all: () => readonly Row[]): {
  shown: ComputedRef<readonly Row[]>;
  hidden: ComputedRef<number>;
  showMore(): void;
} {
  const limit = ref(FIRST_SHOWN);
  const rows = computed(all);
  return {
    shown: computed(() => rows.value.slice(0, limit.value)),
    hidden: computed(() => Math.max(0, rows.value.length - limit.value)),
    showMore: () => void (limit.value *= 2),
  };
}
