import { defineStore } from 'pinia';
import { computed, ref, shallowRef, watch } from 'vue';
import type { Verification } from '@core/contract/verify';
import type { Compilation } from '@core/model/compile';
import { usePins } from '../explore/pins';
import { type CallOptions, host } from '../host/connection';
import { useCheck } from '../stores/check';
import { useLevel } from '../stores/level';
import { useModel } from '../stores/model';
import { usePreferences } from '../stores/preferences';
import { useSync } from '../stores/sync';
import { useWorkspace } from '../stores/workspace';
import { type VerifyRow, verifyRows } from './verify-rows';

/** After a run that took longer, an edit does not start another by itself. */
const QUICK_MS = 5_000;

interface Shown extends Verification {
  readonly question: string;
  /** Of the text that the results' locations count in. */
  readonly compilation: Compilation;
}

/** The results of `verify` for the root under its pins, and the one that is looked at. */
export const useVerification = defineStore('verification', () => {
  const workspace = useWorkspace();
  const compiled = useModel();
  const level = useLevel();
  const pins = usePins();
  const check = useCheck();
  const preferences = usePreferences();
  const sync = useSync();
  const shown = shallowRef<Shown>();
  const running = shallowRef<{ controller: AbortController; since: number }>();
  const stage = ref('');
  /** Why the last run gave nothing. */
  const failure = ref<string>();
  const pickedKey = ref<string>();
  let isSlow = false;

  const question = computed(() =>
    JSON.stringify([
      [workspace.id, workspace.revision, level.root?.name, check.canRun],
      [pins.active, { ...preferences.settings, theme: '' }],
    ]),
  );
  const isStale = computed(() => shown.value?.question !== question.value);
  const rows = computed(() => verifyRows(shown.value?.results ?? []));
  /** Until the user picks a row, the first that fails. */
  const picked = computed(() => {
    const choices = rows.value.filter((row): row is VerifyRow => 'result' in row);
    return (
      choices.find(({ key }) => key === pickedKey.value) ??
      choices.find(({ verdict }) => verdict === 'fails') ??
      choices[0]
    );
  });

  watch(question, stop);
  watch([() => workspace.id, () => level.root?.name], () => {
    shown.value = failure.value = pickedKey.value = undefined;
    isSlow = false;
  });

  /** Verifies if the results are out of date, unless that is known to be slow. */
  function follow(): void {
    if (isStale.value && !running.value && !isSlow) void run();
  }

  async function run(): Promise<void> {
    stop();
    if (!check.canRun) return;
    const own = { controller: new AbortController(), since: Date.now() };
    const { signal } = own.controller;
    const asked = { question: question.value, compilation: compiled.compilation! };
    const onProgress: CallOptions['onProgress'] = (progress) => (stage.value = progress.stage);
    running.value = own;
    stage.value = 'Verifying';
    failure.value = undefined;
    sync.flush();
    try {
      const params = { root: level.root!.name, pins: pins.active };
      shown.value = { ...(await host.call('verify', params, { signal, onProgress })), ...asked };
    } catch (error) {
      if (signal.aborted) return;
      failure.value = (error as Error).message;
    }
    running.value = undefined;
    isSlow = Date.now() - own.since > QUICK_MS;
  }

  function cancel(): void {
    stop();
    failure.value = 'Verifying was cancelled.';
    isSlow = true;
  }

  function stop(): void {
    running.value?.controller.abort();
    running.value = undefined;
  }

  return {
    ...{ shown, running, stage, failure, question, isStale, rows, picked, pickedKey },
    ...{ follow, run, cancel },
  };
});
