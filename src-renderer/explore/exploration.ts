import { defineStore } from 'pinia';
import { computed, onScopeDispose, reactive, shallowReactive, shallowRef, watch } from 'vue';
import type { Explored, Possibilities } from '@core/contract/exploration';
import { host } from '../host/connection';
import { useCheck } from '../stores/check';
import { useWorkspace } from '../stores/workspace';
import { usePins } from './pins';

/** Lets the rows of one scroll gather. */
const GATHER_MS = 30;
/** Until the typing has stopped for this long, the work would only compete with the next key. */
const AFTER_TYPING_MS = 1000;

/** What the instances on view can be. Nothing is known unless the model is consistent. */
export const useExploration = defineStore('exploration', () => {
  const check = useCheck();
  const pins = usePins();
  const known = shallowReactive(new Map<string, Possibilities>());
  /** For each path, how many rows show it. */
  const onView = reactive(new Map<string, number>());
  const running = shallowRef<{ readonly since: number; readonly stage: string }>();
  /** Why it has stopped short, until the question changes or it is resumed. */
  const halt = shallowRef<string>();
  /** The panel lists the qualities, and not the configurations. */
  const showsRanges = shallowRef(false);
  const answered = shallowReactive(new Set<string>());
  let controller: AbortController | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let typedAt = 0;

  const question = computed(() => {
    const { result, solutionId } = check;
    return (
      solutionId && JSON.stringify([result!.revision, result!.root, result!.solver, pins.active])
    );
  });
  const missing = computed(() => [...onView.keys()].filter((path) => !answered.has(path)));

  useWorkspace().onTextChange(({ cause }) => (typedAt = cause === 'typing' ? Date.now() : 0));
  watch([question, () => check.isStale], reset, { flush: 'sync' });
  watch([question, missing, running, halt], () => {
    clearTimeout(timer);
    const isDue = question.value && missing.value.length > 0 && !running.value && !halt.value;
    const delay = Math.max(GATHER_MS, typedAt + AFTER_TYPING_MS - Date.now());
    if (isDue) timer = setTimeout(run, delay);
  });
  onScopeDispose(stop);

  function reset(): void {
    stop();
    answered.clear();
    halt.value = undefined;
    // Beside a stale solution it stays, greyed along with it.
    if (!check.isStale) known.clear();
  }

  function stop(): void {
    clearTimeout(timer);
    controller?.abort();
    running.value = undefined;
  }

  async function run(): Promise<void> {
    const { signal } = (controller = new AbortController());
    const paths = missing.value;
    const since = Date.now();
    const learn = (explored: Explored = []): void =>
      explored.forEach(([path, possibilities]) => known.set(path, possibilities));
    running.value = { since, stage: 'Trying configurations' };
    try {
      const explored = await host.call(
        'explore',
        { root: check.result!.root, pins: pins.active, paths },
        {
          signal,
          onProgress({ stage, explored }) {
            running.value = { since, stage };
            learn(explored);
          },
        },
      );
      if (signal.aborted) return;
      learn(explored);
      paths.forEach((path) => answered.add(path));
    } catch (error) {
      if (signal.aborted) return;
      halt.value = (error as Error).message;
    }
    running.value = undefined;
  }

  function cancel(): void {
    stop();
    halt.value = 'Cancelled.';
  }

  /** Has the instance explored, until the returned function is called. */
  function show(path: string): () => void {
    onView.set(path, (onView.get(path) ?? 0) + 1);
    return () => {
      const rows = onView.get(path)! - 1;
      if (rows > 0) onView.set(path, rows);
      else onView.delete(path);
    };
  }

  const at = (path: string): Possibilities | undefined => known.get(path);
  const resume = (): void => (halt.value = undefined);

  return { showsRanges, running, halt, at, show, cancel, resume };
});

/** What the instance of a row on view can be. */
export function usePossibilities(path: () => string | undefined): () => Possibilities | undefined {
  const exploration = useExploration();
  watch(path, (shown, _, onCleanup) => shown !== undefined && onCleanup(exploration.show(shown)), {
    immediate: true,
  });
  return () => (path() === undefined ? undefined : exploration.at(path()!));
}
