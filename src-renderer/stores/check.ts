import { promiseTimeout } from '@vueuse/core';
import { defineStore } from 'pinia';
import { computed, shallowRef, watch } from 'vue';
import { parentOf, stepsOf } from '@core/contract/instance-path';
import type { CheckResult } from '@core/contract/jobs';
import type { InstanceState, SolutionLevel } from '@core/contract/solution';
import { usePins } from '../explore/pins';
import { type CallOptions, host } from '../host/connection';
import { Answer } from './answer';
import { useLevel } from './level';
import { useModel } from './model';
import { useNotices } from './notices';
import { usePreferences } from './preferences';
import { useSync } from './sync';
import { useWorkspace } from './workspace';

const CHECK_DELAY_MS = 150;
const MAX_PREFETCHED_LEVELS = 50;
/** A verdict does not wait longer than this for the levels below its top. */
const MAX_PREFETCH_MS = 150;

type Ask = (options: CallOptions) => Promise<CheckResult>;

interface Found {
  /** The check's answer, and then each next solution. */
  readonly answers: readonly Answer[];
  readonly position: number;
  readonly isExhausted?: boolean;
  /** A solution from elsewhere, shown in their place. */
  readonly painted?: { readonly label: string; readonly answer: Answer };
}

/** The live check of the root: it reruns by itself, and knows which text and pins it answers. */
export const useCheck = defineStore('check', () => {
  const workspace = useWorkspace();
  const compiled = useModel();
  const level = useLevel();
  const pins = usePins();
  const notices = useNotices();
  const preferences = usePreferences();
  const sync = useSync();
  const found = shallowRef<Found>({ answers: [], position: 0 });
  /** Set while the host works on a check or on another solution. */
  const running = shallowRef<{ readonly since: number; readonly stage: string }>();
  let controller: AbortController | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let onCancel: (() => void) | undefined;
  let editedAt = 0;

  const root = computed(() => level.root?.name);
  const shown = computed(() => {
    const { answers, position, painted } = found.value;
    const answer = painted?.answer ?? answers[position];
    return answer?.result.root === root.value ? answer : undefined;
  });
  const result = computed(() => shown.value?.result);
  /** The result answers older text or other pins. Whatever shows it must then look `stale`. */
  const isStale = computed(() => !answersTo(workspace.revision));
  /** For views of the compiled model, which are costly to grey: they do so as they are redrawn. */
  const isBehindModel = computed(() => !answersTo(compiled.revision));
  const canRun = computed(() => compiled.isCurrent && !compiled.hasErrors && !!root.value);
  /** Names the solution on view to the host, while it is current. */
  const solutionId = computed(() => (isStale.value ? undefined : shown.value?.id));
  const painted = computed(() => (isStale.value ? undefined : found.value.painted?.label));
  const place = computed(() => {
    const { answers, position, isExhausted } = found.value;
    return { position, count: isExhausted ? answers.length : undefined };
  });

  watch(
    () => workspace.id,
    () => (found.value = { answers: [], position: 0 }),
    { flush: 'sync' },
  );
  watch(() => workspace.id, prepare, { immediate: true });
  watch(
    () => workspace.revision,
    () => {
      editedAt = Date.now();
      shown.value?.stopFetching();
    },
  );
  const solverSettings = (): string => JSON.stringify({ ...preferences.settings, theme: '' });
  watch(
    [() => workspace.revision, () => pins.active, canRun, root, solverSettings, host.isConnected],
    () => {
      stop();
      const isTyping = result.value && result.value.revision !== workspace.revision;
      const delay = isTyping ? Math.max(0, editedAt + CHECK_DELAY_MS - Date.now()) : 0;
      if (canRun.value) timer = setTimeout(run, delay);
    },
    { immediate: true },
  );

  function answersTo(revision: number): boolean {
    return result.value?.revision === revision && shown.value?.pins === pins.active;
  }

  function prepare(): void {
    sync.flush();
    // Whatever goes wrong here shows when the check itself runs.
    if (workspace.id) host.call('prepare', {}).catch(() => {});
  }

  function stop(): void {
    clearTimeout(timer);
    controller?.abort();
    running.value = onCancel = undefined;
  }

  function cancel(): void {
    onCancel?.();
    if (running.value) stop();
  }

  async function run(): Promise<void> {
    stop();
    if (!canRun.value) return;
    const question = { revision: workspace.revision, root: root.value! };
    const finish = (answer: Answer): void =>
      void (found.value = { answers: [answer], position: 0 });
    const giveUp = (reason: string, detail: string): void =>
      finish(answerOf({ ...question, verdict: { kind: 'unknown', reason, detail } }));
    const work = request(
      (options) => host.call('check', { root: question.root, pins: pins.active }, options),
      finish,
      ({ message }) => giveUp('failed', message),
    );
    onCancel = () => giveUp('cancelled', 'The check was cancelled.');
    await work;
  }

  /** One that differs in a configuration or a link from all that were shown. */
  async function next(): Promise<void> {
    const { answers, position, isExhausted } = found.value;
    if (!solutionId.value) return;
    if (position + 1 < answers.length) return goTo(position + 1);
    if (isExhausted) return;
    const question = { root: root.value!, pins: pins.active, seen: answers.map(({ id }) => id!) };
    await request(
      (options) => host.call('nextSolution', question, options),
      (answer) => {
        const { verdict } = answer.result;
        if (verdict.kind === 'unknown') notices.show(`No further solution came. ${verdict.detail}`);
        else if (answer.id) found.value = { answers: [...answers, answer], position: position + 1 };
        else {
          found.value = { answers, position, isExhausted: true };
          notices.show('No other choice of configurations and links is consistent.');
        }
      },
    );
  }

  function previous(): void {
    if (solutionId.value) goTo(Math.max(0, found.value.position - 1));
  }

  function goTo(position: number): void {
    stop();
    found.value = { ...found.value, position, painted: undefined };
  }

  /** Shows the solution that `ask` gives, until the text or the pins change. */
  async function paint(label: string, ask: Ask): Promise<void> {
    if (!canRun.value) return;
    await request(ask, (answer) => {
      const { answers } = found.value;
      const isChecked = !isStale.value && answers[0]?.id !== undefined;
      const others = isChecked ? found.value : { answers: [answer], position: 0 };
      found.value = { ...others, painted: { label, answer } };
    });
  }

  function unpaint(): void {
    if (painted.value) goTo(found.value.position);
  }

  async function request(
    ask: Ask,
    finish: (answer: Answer) => void,
    fail: (error: Error) => void = notices.fail,
  ): Promise<void> {
    stop();
    const { signal } = (controller = new AbortController());
    const since = Date.now();
    running.value = { since, stage: 'Checking' };
    sync.flush();
    try {
      const onProgress: CallOptions['onProgress'] = ({ stage }) =>
        (running.value = { since, stage });
      const asked = pins.active;
      const answer = answerOf(await ask({ signal, onProgress }), asked);
      // With the levels on view at hand, the new solution replaces the old without a blink.
      const onView = [...(shown.value?.asked ?? [])].slice(-MAX_PREFETCHED_LEVELS);
      const abandon = (): void => answer.stopFetching();
      signal.addEventListener('abort', abandon);
      await Promise.race([answer.fetch(onView), promiseTimeout(MAX_PREFETCH_MS)]);
      signal.removeEventListener('abort', abandon);
      if (signal.aborted) return;
      stop();
      finish(answer);
    } catch (error) {
      if (signal.aborted) return;
      stop();
      fail(error as Error);
    }
  }

  function answerOf(given: CheckResult, asked = pins.active): Answer {
    return new Answer(given, asked, (lost) => {
      if (lost === shown.value && !isStale.value) void run();
    });
  }

  /** An instance with its children. Reactive: it is absent until it has been fetched. */
  function levelAt(path: string): SolutionLevel | undefined {
    return shown.value?.levelAt(path);
  }

  function stateAt(path: string): InstanceState | undefined {
    if (path === '') return levelAt('');
    const last = stepsOf(path).at(-1);
    return levelAt(parentOf(path))?.children.find(([step]) => step === last)?.[1];
  }

  return {
    ...{ result, isStale, isBehindModel, running, canRun, solutionId, painted, place },
    ...{ run, cancel, next, previous, paint, unpaint, levelAt, stateAt },
  };
});
