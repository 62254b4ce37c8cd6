import { defineStore } from 'pinia';
import { computed, shallowRef, watch } from 'vue';
import type { Conflict, ConflictEntry, Repair, Repairs } from '@core/contract/conflict';
import type { Pin } from '@core/model/pins';
import { usePins } from '../explore/pins';
import { type CallOptions, host } from '../host/connection';
import { useCheck } from '../stores/check';
import { useLevel } from '../stores/level';
import { usePreferences } from '../stores/preferences';
import { useView } from '../stores/view';
import { useWorkspace } from '../stores/workspace';

interface Question {
  readonly root: string;
  readonly pins: Pin[];
  /** The pin of a "why not?", which is the last of `pins`. */
  readonly supposed?: Pin;
}

interface Answer {
  readonly conflict?: Conflict;
  readonly repairs?: Repairs;
  /** Why the rest will not come. */
  readonly failure?: string;
}

/** The conflict of the text and pins as they stand, and never that of older ones. */
export const useConflict = defineStore('conflict', () => {
  const workspace = useWorkspace();
  const check = useCheck();
  const level = useLevel();
  const pins = usePins();
  const preferences = usePreferences();
  const supposed = shallowRef<Pin>();
  const answer = shallowRef<Answer>({});
  /** The entry that was picked last. */
  const picked = shallowRef<ConflictEntry>();
  const since = shallowRef(0);
  let controller: AbortController | undefined;

  /** The check itself is inconsistent, or a "why not?" is open. */
  const isWanted = computed(
    () => !check.isStale && (check.result?.verdict.kind === 'inconsistent' || !!supposed.value),
  );
  const question = computed((): Question | undefined => {
    if (!isWanted.value) return undefined;
    const pin = supposed.value;
    const others = pins.active.filter(({ path }) => path !== pin?.path);
    return { root: level.root!.name, pins: pin ? [...others, pin] : others, supposed: pin };
  });
  const conflict = computed(() => answer.value.conflict);
  const repairs = computed(() => answer.value.repairs);
  const failure = computed(() => answer.value.failure);
  const isWorking = computed(() => isWanted.value && !repairs.value && !failure.value);

  watch(
    [() => workspace.id, () => workspace.revision, () => pins.active, () => level.root?.name],
    dismiss,
    {
      flush: 'sync',
    },
  );
  watch(question, () => void run(), { immediate: true });

  /** `isThorough` allows all the time that the settings give to one job. */
  async function run(isThorough = false): Promise<void> {
    controller?.abort();
    answer.value = {};
    picked.value = undefined;
    if (!question.value) return;
    const { signal } = (controller = new AbortController());
    since.value = Date.now();
    const learn = (more: Answer): void => {
      if (!signal.aborted) answer.value = { ...answer.value, ...more };
    };
    const onProgress: CallOptions['onProgress'] = (progress) => {
      if (progress.conflict) learn({ conflict: progress.conflict });
    };
    const { root, pins: all, supposed: pin } = question.value;
    const { timeoutSeconds } = preferences.settings;
    const params = { root, pins: all, isSupposed: !!pin, timeoutSeconds, isThorough };
    try {
      learn({ repairs: await host.call('explain', params, { signal, onProgress }) });
    } catch (error) {
      learn({ failure: (error as Error).message });
    }
  }

  function cancel(): void {
    controller?.abort();
    answer.value = { ...answer.value, failure: 'The search was cancelled.' };
  }

  /** Explains why no solution has this configuration or value, without pinning it. */
  function whyNot({ path, value }: Pin): void {
    supposed.value = { path, value };
    useView().showPanel('conflict');
  }

  function dismiss(): void {
    supposed.value = undefined;
  }

  function apply({ title, edits, pin }: Repair): void {
    if (!isWanted.value) return;
    if (pin) pins.remove(pin.path);
    else workspace.apply({ label: title, edits });
  }

  return {
    ...{ question, conflict, repairs, failure, isWorking, since, picked },
    ...{ run, cancel, whyNot, dismiss, apply },
  };
});
