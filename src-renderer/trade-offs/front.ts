import { defineStore } from 'pinia';
import { computed, ref, shallowRef, watch } from 'vue';
import type { FrontPoint, FrontStatus, Goal } from '@core/contract/front';
import { usePins } from '../explore/pins';
import { type CallOptions, host } from '../host/connection';
import { useCheck } from '../stores/check';
import { useLevel } from '../stores/level';
import { usePreferences } from '../stores/preferences';
import { useSync } from '../stores/sync';
import { useWorkspace } from '../stores/workspace';
import { areSameGoals, useGoals } from './goals';

/** After a search that took longer, an edit does not start another by itself. */
const QUICK_MS = 5_000;
const NOTHING_KNOWN = { unbounded: [], approached: [], isEndless: false };

interface Shown {
  /** Counts the searches. */
  readonly run: number;
  readonly question: string;
  readonly goals: readonly Goal[];
  readonly points: readonly FrontPoint[];
  /** Comes when the search ends. */
  readonly status?: FrontStatus;
}

/** The Pareto front of the root under its pins, and the point of it that the diagram shows. */
export const useFront = defineStore('front', () => {
  const workspace = useWorkspace();
  const level = useLevel();
  const goals = useGoals();
  const pins = usePins();
  const check = useCheck();
  const preferences = usePreferences();
  const sync = useSync();
  const shown = shallowRef<Shown>();
  const picked = ref<number>();
  const runs = ref(0);
  /** `end` closes the search with the points that it has. */
  const running = shallowRef<{ controller: AbortController; end(status: FrontStatus): void }>();
  let slowGoals: readonly Goal[] | undefined;

  const question = computed(() =>
    JSON.stringify([
      [workspace.id, workspace.revision, level.root?.name, check.canRun],
      [goals.list, pins.active, { ...preferences.settings, theme: '' }],
    ]),
  );
  const isRunning = computed(() => running.value !== undefined);
  const isStale = computed(
    () => shown.value?.question !== question.value || shown.value.run !== runs.value,
  );
  const canRun = computed(() => check.canRun && goals.list.length > 0 && goals.faults.length === 0);

  watch(question, stop);
  watch([() => workspace.id, () => level.root?.name, () => goals.list.length === 0], () => {
    unpick();
    shown.value = slowGoals = undefined;
  });
  watch(
    () => check.painted,
    (label) => label === undefined && (picked.value = undefined),
  );

  /** Searches if the front is out of date, unless that is known to be slow. */
  function follow(): void {
    const isSlow = slowGoals && areSameGoals(slowGoals, goals.list);
    if (isStale.value && !isRunning.value && !isSlow) void run();
  }

  async function run(): Promise<void> {
    stop();
    if (!canRun.value) return;
    unpick();
    const since = Date.now();
    // The last front stays on view, greyed, until this one has something to show.
    let own: Shown = { run: ++runs.value, question: question.value, goals: goals.list, points: [] };
    const onProgress: CallOptions['onProgress'] = ({ points = [] }) =>
      (shown.value = own = { ...own, points: [...own.points, ...points] });
    const end = (status: FrontStatus): void => {
      stop();
      shown.value = { ...own, status };
      slowGoals = status.stoppedBy || Date.now() - since > QUICK_MS ? own.goals : undefined;
      if (own.points.length === 1) void pick(0);
    };
    const controller = new AbortController();
    const { signal } = controller;
    running.value = { controller, end };
    sync.flush();
    const params = { root: level.root!.name, pins: pins.active, goals: [...own.goals] };
    const status = await host
      .call('front', params, { signal, onProgress })
      .catch(({ message }: Error) => stopped('failed', message));
    if (!signal.aborted) end(status);
  }

  function cancel(): void {
    running.value?.end(stopped('cancelled', 'It was cancelled.'));
  }

  function stop(): void {
    running.value?.controller.abort();
    running.value = undefined;
  }

  async function pick(id: number): Promise<void> {
    picked.value = id;
    if (isStale.value) return;
    const values = shown.value!.points[id]!.objectives.map(({ text }) => text);
    await check.paint(`Point (${values.join(', ')})`, (options) =>
      host.call('frontPoint', { id }, options),
    );
  }

  function unpick(): void {
    if (picked.value !== undefined) check.unpaint();
    picked.value = undefined;
  }

  return { shown, picked, question, isRunning, isStale, canRun, follow, run, cancel, pick };
});

function stopped(reason: string, detail: string): FrontStatus {
  return { ...NOTHING_KNOWN, stoppedBy: { reason, detail } };
}
