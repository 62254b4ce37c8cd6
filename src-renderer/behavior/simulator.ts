import { defineStore } from 'pinia';
import { computed, ref, shallowRef, watch } from 'vue';
import { instantiate } from '@core/behavior/instantiate';
import { carriedOver, type Moment, Timeline } from '@core/behavior/view/timeline';
import { withoutIndices } from '@core/warnings/slots';
import { useLevel } from '../stores/level';
import { useView } from '../stores/view';
import { useWorkspace } from '../stores/workspace';
import { type Design, useDesignLoader } from './design';
import { Playback } from './playback';

const USUAL_SIZE = 3;
export const LARGEST_SIZE = 30;

/** The size of each `[*]` array, by its path. */
export type Sizes = ReadonlyMap<string, number>;

/** The run that the user steers. After an edit it is taken again, as far as it still can be. */
export const useSimulator = defineStore('simulator', () => {
  const workspace = useWorkspace();
  const level = useLevel();
  const loader = useDesignLoader();
  const design = shallowRef<Design>();
  const playback = shallowRef<Playback>();
  const sizes = shallowRef<Sizes>(new Map());
  /** One for all instances of an array's owner. */
  const arrays = computed(
    () => new Map([...sizes.value].map(([path, size]) => [withoutIndices(path), size])),
  );
  /** How many steps the last change made impossible. */
  const lostSteps = ref(0);

  watch([() => workspace.id, () => level.root?.name], () => {
    design.value = playback.value = undefined;
    sizes.value = new Map();
  });

  function load(choice = design.value?.choice): Promise<void> {
    return loader.load(choice, (fresh) => start(fresh, sizes.value, playback.value?.moment));
  }

  function start(fresh: Design, wanted: Sizes, earlier?: Moment): void {
    const used = new Map<string, number>();
    const system = instantiate(fresh.root, (array) => {
      used.set(array, wanted.get(array) ?? USUAL_SIZE);
      return used.get(array)!;
    });
    const steps = earlier ? carriedOver(earlier.steps, earlier.system, system) : [];
    playback.value = new Playback(new Timeline(system, steps), fresh.root, earlier?.position);
    lostSteps.value = (earlier?.steps.length ?? 0) - playback.value.moment.steps.length;
    design.value = fresh;
    sizes.value = used;
  }

  function resize(array: string, size: number): void {
    const fitted = Math.max(1, Math.min(LARGEST_SIZE, Math.round(size) || USUAL_SIZE));
    const wanted = new Map(sizes.value);
    for (const path of wanted.keys()) if (withoutIndices(path) === array) wanted.set(path, fitted);
    start(design.value!, wanted, playback.value?.moment);
  }

  function reset(): void {
    start(design.value!, sizes.value);
  }

  /** Goes on from a moment of a trace. */
  function takeOver(traced: Design, tracedSizes: Sizes, moment: Moment): void {
    start(traced, tracedSizes, moment);
    useView().showPanel('simulator');
  }

  const { question, isStale, running, failure, stop } = loader;
  return {
    ...{ design, playback, arrays, lostSteps, question, isStale, running, failure },
    ...{ load, stop, resize, reset, takeOver },
  };
});
