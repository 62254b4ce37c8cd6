<script setup lang="ts">
import { RotateCcw } from '@lucide/vue';
import { watchDebounced } from '@vueuse/core';
import { computed, watch } from 'vue';
import { behaviorsBelow } from '@core/behavior/view/machines';
import '../explore/tables.css';
import WorkProgress from '../explore/WorkProgress.vue';
import { counted } from '../shell/verdict-summary';
import { useLevel } from '../stores/level';
import { useModel } from '../stores/model';
import RunPlayer from './RunPlayer.vue';
import { LARGEST_SIZE, useSimulator } from './simulator';

const RELOAD_DELAY_MS = 200;

const simulator = useSimulator();
const compiled = useModel();
const level = useLevel();

const hasBehavior = computed(
  () => !!level.root && behaviorsBelow(compiled.model!, level.root).length > 0,
);
const idleText = computed(() => {
  if (compiled.hasErrors) return 'Fix the errors in the model first.';
  return hasBehavior.value
    ? ''
    : 'Nothing here has a behaviour to run. Give a component a behavior block.';
});
const typed = (event: Event): string => (event.target as HTMLInputElement).value;

watchDebounced(
  () => simulator.question,
  () => hasBehavior.value && simulator.isStale && simulator.load(),
  { debounce: RELOAD_DELAY_MS, immediate: true },
);
watch(
  () => [simulator.playback, simulator.playback?.moment],
  ([playback], [earlier]) => playback === earlier && (simulator.lostSteps = 0),
);
</script>

<template>
  <RunPlayer
    v-if="simulator.playback && hasBehavior"
    :playback="simulator.playback"
    :is-stale="simulator.isStale"
    is-steered
  >
    <label v-for="[array, size] in simulator.arrays" :key="array" class="muted size">
      <span class="truncate">{{ array }} ×</span>
      <input
        class="field"
        type="number"
        min="1"
        :max="LARGEST_SIZE"
        :value="size"
        :aria-label="`Size of ${array}`"
        @change="simulator.resize(array, Number(typed($event)))"
      />
    </label>
    <select
      v-if="simulator.design!.choices.length > 1"
      class="field"
      aria-label="Choice to run"
      :value="simulator.design!.choice"
      @change="simulator.load(typed($event))"
    >
      <option v-for="choice in simulator.design!.choices" :key="choice">{{ choice }}</option>
    </select>
    <button
      class="button quiet"
      :disabled="simulator.playback.moment.steps.length === 0"
      @click="simulator.reset()"
    >
      <RotateCcw :size="13" /> Reset
    </button>
  </RunPlayer>
  <p v-else class="empty-state">{{ idleText }}</p>

  <WorkProgress
    v-if="simulator.running"
    v-bind="simulator.running"
    @cancel="simulator.stop('Cancelled.')"
  />
  <p v-else-if="simulator.playback && hasBehavior && idleText" class="panel-note warning">
    {{ idleText }}
  </p>
  <p v-else-if="simulator.failure && hasBehavior" class="panel-note warning">
    {{ simulator.failure }} <button @click="simulator.load()">Try again</button>
  </p>
  <p v-else-if="simulator.playback && simulator.lostSteps > 0" class="panel-note" role="status">
    {{ counted(simulator.lostSteps, 'step') }} of the run can no longer be taken.
  </p>
</template>

<style scoped>
.field {
  width: auto;
  max-width: 220px;
  height: 26px;
  margin-right: 4px;
  color: var(--text);
  text-overflow: ellipsis;
}

.size {
  display: flex;
  align-items: center;
  gap: 4px;
  min-width: 0;
}

.size .field {
  flex: none;
  width: 56px;
  padding-right: 2px;
}
</style>
