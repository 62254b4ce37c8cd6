import { refDebounced } from '@vueuse/core';
import { defineStore } from 'pinia';
import { computed, ref, watch } from 'vue';
import { behaviorsBelow } from '@core/behavior/view/machines';
import { useLevel } from '../stores/level';
import { useModel } from '../stores/model';
import { subcomponentsOf } from '../workspace/trail';
import { useShownRun } from './playback';

/** The next run is fetched in less than this, and the diagram should not flip meanwhile. */
const LINGER_MS = 600;

/** The behaviours at and below the open level, and whether the diagram pane shows them. */
export const useMachines = defineStore('machines', () => {
  const compiled = useModel();
  const level = useLevel();
  const run = useShownRun();
  const isChosen = ref<boolean>();
  const hasRun = computed(() => run.players > 0);
  const hadRun = refDebounced(hasRun, LINGER_MS);

  const behaviors = computed(() =>
    level.component ? behaviorsBelow(compiled.model!, level.component, level.configuration) : [],
  );
  /** Until the user chooses: during a run, and for a component that has no parts to show. */
  const isShown = computed({
    get: () =>
      behaviors.value.length > 0 &&
      (isChosen.value ??
        (hasRun.value || hadRun.value || subcomponentsOf(level.component).length === 0)),
    set: (value) => (isChosen.value = value),
  });

  watch([() => level.path, () => level.root?.name], () => (isChosen.value = undefined));

  return { behaviors, isShown };
});
