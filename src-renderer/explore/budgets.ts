import { defineStore } from 'pinia';
import { computed, reactive, shallowRef, watch } from 'vue';
import type { Budgets } from '@core/contract/exploration';
import { host } from '../host/connection';
import { useCheck } from '../stores/check';
import { useWorkspace } from '../stores/workspace';
import { budgetRows } from './budget-rows';

/** The budgets of the solution on view, which the panel loads for as long as it is open. */
export const useBudgets = defineStore('budgets', () => {
  const check = useCheck();
  const latest = shallowRef<Budgets & { readonly id: string }>();
  const running = shallowRef<{ readonly since: number; readonly stage: string }>();
  const halt = shallowRef<string>();
  const expanded = reactive(new Set<string>());
  let controller: AbortController | undefined;

  const shown = computed(() =>
    check.result?.verdict.kind === 'consistent' ? latest.value : undefined,
  );
  const rows = computed(() => (shown.value ? budgetRows(shown.value, expanded) : []));
  const isStale = computed(() => latest.value?.id !== check.solutionId);

  watch(
    () => useWorkspace().id,
    () => {
      latest.value = undefined;
      expanded.clear();
    },
  );

  async function load(): Promise<void> {
    stop();
    const id = check.solutionId;
    if (!id || id === latest.value?.id) return;
    const { signal } = (controller = new AbortController());
    running.value = { since: Date.now(), stage: 'Adding up' };
    try {
      latest.value = { id, ...(await host.call('budgets', { id }, { signal })) };
      stop();
    } catch (error) {
      if (!signal.aborted) stop((error as Error).message);
    }
  }

  function stop(reason?: string): void {
    controller?.abort();
    running.value = undefined;
    halt.value = reason;
  }

  function toggle(path: string): void {
    if (!expanded.delete(path)) expanded.add(path);
  }

  return { shown, rows, isStale, running, halt, load, stop, toggle };
});
