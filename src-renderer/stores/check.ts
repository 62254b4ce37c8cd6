import { defineStore } from 'pinia';
import { computed, shallowReactive, shallowRef, watch } from 'vue';
import { parentOf, stepsOf } from '@core/contract/instance-path';
import type { CheckResult, CheckVerdict } from '@core/contract/jobs';
import type { InstanceState, SolutionLevel } from '@core/contract/solution';
import { host } from '../host/connection';
import { useLevel } from './level';
import { useModel } from './model';
import { usePreferences } from './preferences';
import { useSync } from './sync';
import { useWorkspace } from './workspace';

const CHECK_DELAY_MS = 150;
const MAX_PREFETCHED_LEVELS = 50;

/** A result with the levels of its solution that have been fetched. */
interface Answer extends CheckResult {
  readonly levels: Map<string, SolutionLevel | null>;
  readonly asked: Set<string>;
}

/** The live check of the root: it reruns by itself, and knows which text it answers. */
export const useCheck = defineStore('check', () => {
  const workspace = useWorkspace();
  const compiled = useModel();
  const level = useLevel();
  const preferences = usePreferences();
  const sync = useSync();
  const latest = shallowRef<Answer>();
  /** Set while the host works on a check. */
  const running = shallowRef<{ readonly since: number; readonly stage: string }>();
  let controller: AbortController | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;

  const root = computed(() => level.root?.name);
  const result = computed<CheckResult | undefined>(() =>
    latest.value?.root === root.value ? latest.value : undefined,
  );
  /** The result answers older text. Whatever shows it must then look `stale`. */
  const isStale = computed(() => result.value?.revision !== workspace.revision);
  const canRun = computed(() => compiled.isCurrent && !compiled.hasErrors && !!root.value);

  watch(
    () => workspace.id,
    () => (latest.value = undefined),
    { flush: 'sync' },
  );
  watch(() => workspace.id, prepare, { immediate: true });
  const solverSettings = (): string => JSON.stringify({ ...preferences.settings, theme: '' });
  watch(
    [() => workspace.revision, canRun, root, solverSettings, host.isConnected],
    () => {
      stop();
      if (canRun.value) timer = setTimeout(run, latest.value ? CHECK_DELAY_MS : 0);
    },
    { immediate: true },
  );

  function prepare(): void {
    sync.flush();
    // Whatever goes wrong here shows when the check itself runs.
    if (workspace.id) host.call('prepare', {}).catch(() => {});
  }

  function stop(): void {
    clearTimeout(timer);
    controller?.abort();
    running.value = undefined;
  }

  async function run(): Promise<void> {
    stop();
    if (!canRun.value) return;
    const { signal } = (controller = new AbortController());
    const question = { revision: workspace.revision, root: root.value! };
    const since = Date.now();
    running.value = { since, stage: 'Checking' };
    sync.flush();
    try {
      const answer = answerFrom(
        await host.call(
          'check',
          { root: question.root },
          {
            signal,
            onProgress: ({ stage }) => (running.value = { since, stage }),
          },
        ),
      );
      // With the levels on view at hand, the new solution replaces the old without a blink.
      const onView = [...(latest.value?.asked ?? [])].slice(-MAX_PREFETCHED_LEVELS);
      await Promise.all(onView.map((path) => fetchLevel(answer, path)));
      if (!signal.aborted) finish(answer);
    } catch (error) {
      if (!signal.aborted) giveUp('failed', (error as Error).message, question);
    }
  }

  function cancel(): void {
    if (!running.value) return;
    giveUp('cancelled', 'The check was cancelled.', {
      revision: workspace.revision,
      root: root.value!,
    });
  }

  function giveUp(reason: string, detail: string, question: Omit<CheckResult, 'verdict'>): void {
    const verdict: CheckVerdict = { kind: 'unknown', reason, detail };
    finish(answerFrom({ ...question, verdict }));
  }

  function finish(answer: Answer): void {
    stop();
    latest.value = answer;
  }

  async function fetchLevel(answer: Answer, path: string): Promise<void> {
    if (answer.verdict.kind !== 'consistent' || answer.levels.has(path)) return;
    const { revision, root } = answer;
    const found = await host.call('solutionLevel', { revision, root, path }).catch(() => null);
    answer.levels.set(path, found);
  }

  /** An instance with its children. Reactive: it is absent until it has been fetched. */
  function levelAt(path: string): SolutionLevel | undefined {
    const answer = result.value && latest.value;
    if (answer && !answer.asked.has(path)) {
      answer.asked.add(path);
      void fetchLevel(answer, path);
    }
    return answer?.levels.get(path) ?? undefined;
  }

  function stateAt(path: string): InstanceState | undefined {
    if (path === '') return levelAt('');
    const last = stepsOf(path).at(-1);
    return levelAt(parentOf(path))?.children.find(([step]) => step === last)?.[1];
  }

  return { result, isStale, running, canRun, run, cancel, levelAt, stateAt };
});

function answerFrom(result: CheckResult): Answer {
  const levels = shallowReactive(new Map<string, SolutionLevel | null>());
  if (result.verdict.kind === 'consistent') levels.set('', result.verdict.top);
  return { ...result, levels, asked: new Set() };
}
