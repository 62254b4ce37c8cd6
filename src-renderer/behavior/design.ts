import {
  computed,
  type ComputedRef,
  onScopeDispose,
  type Ref,
  ref,
  type ShallowRef,
  shallowRef,
} from 'vue';
import type { RunnableDesign } from '@core/contract/simulation';
import { Instance } from '@core/solution/instance';
import { readWitness } from '@core/solution/witness-json';
import { usePins } from '../explore/pins';
import { host } from '../host/connection';
import { useCheck } from '../stores/check';
import { useLevel } from '../stores/level';
import { useModel } from '../stores/model';
import { useSync } from '../stores/sync';
import { useWorkspace } from '../stores/workspace';

export interface Design extends Omit<RunnableDesign, 'witness'> {
  readonly root: Instance;
}

export interface DesignLoader {
  /** Changes with all that a design depends on. */
  readonly question: ComputedRef<string>;
  readonly isStale: ComputedRef<boolean>;
  readonly running: ShallowRef<{ readonly since: number; readonly stage: string } | undefined>;
  /** Why the last attempt gave nothing. */
  readonly failure: Ref<string | undefined>;
  /** Hands the design to `use`, whose errors count as failures too. */
  load(choice: string | undefined, use: (design: Design) => void): Promise<void>;
  stop(reason?: string): void;
}

/** Fetches a solution of the root under its pins, so that its behaviour can run in the page. */
export function useDesignLoader(): DesignLoader {
  const workspace = useWorkspace();
  const compiled = useModel();
  const level = useLevel();
  const pins = usePins();
  const check = useCheck();
  const sync = useSync();
  const running: DesignLoader['running'] = shallowRef();
  const failure = ref<string>();
  const answered = ref('');
  let controller: AbortController | undefined;

  const question = computed(() =>
    JSON.stringify([workspace.id, workspace.revision, level.root?.name, pins.active, check.canRun]),
  );
  const isStale = computed(() => answered.value !== question.value);

  async function load(choice: string | undefined, use: (design: Design) => void): Promise<void> {
    stop();
    if (!check.canRun) return;
    const { signal } = (controller = new AbortController());
    const asked = question.value;
    const params = {
      root: level.root!.name,
      pins: pins.active,
      choice,
      configuration: level.path === '' ? level.configuration : undefined,
      solution: check.solutionId,
    };
    running.value = { since: Date.now(), stage: 'Choosing a design to run' };
    sync.flush();
    try {
      const { witness, ...choices } = await host.call('runnableDesign', params, { signal });
      if (signal.aborted) return;
      running.value = undefined;
      if (asked !== question.value) return;
      use({ ...choices, root: new Instance(compiled.model!, readWitness(witness)) });
      answered.value = asked;
    } catch (error) {
      if (!signal.aborted) stop((error as Error).message);
    }
  }

  function stop(reason?: string): void {
    controller?.abort();
    running.value = undefined;
    failure.value = reason;
  }

  onScopeDispose(stop);
  return { question, isStale, running, failure, load, stop };
}
