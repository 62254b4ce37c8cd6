<script setup lang="ts">
import { computed, onMounted, onUnmounted, ref, watch, watchEffect } from 'vue';
import { stepsOf } from '@core/contract/instance-path';
import { textWidth } from '@core/diagram/text-width';
import { useLevel } from '../stores/level';
import InstanceStates from './InstanceStates.vue';
import NextSteps from './NextSteps.vue';
import { type Playback, useShownRun } from './playback';
import './run.css';
import RunSteps from './RunSteps.vue';
import RunTransport from './RunTransport.vue';

/** With more instances than this, the lists can be filtered. */
const FEW = 20;
const STEPS_WIDTH = { margin: 66, most: 160 };

const { playback, isStale } = defineProps<{
  playback: Playback;
  isStale: boolean;
  isSteered?: boolean;
}>();
const level = useLevel();
const run = useShownRun();
const filter = ref('');

const system = computed(() => playback.moment.system);
const widestStep = computed(() =>
  system.value.interactions.reduce(
    (most, { label }) => Math.max(most, textWidth(stepsOf(label).at(-1)!, 13)),
    0,
  ),
);
const stepsWidth = computed(() =>
  Math.min(STEPS_WIDTH.most, widestStep.value + STEPS_WIDTH.margin),
);

onMounted(() => run.players++);
watchEffect(() => (run.playback = isStale ? undefined : playback), { flush: 'post' });
onUnmounted(() => {
  run.players--;
  if (run.playback === playback) run.playback = undefined;
});

// Interactions that belong to the running configuration are drawn on its tab only.
watch(
  () => playback.root.at(level.path)?.configuration.name,
  (name) => {
    const { dynamics } = playback.root.at(level.path)?.configuration ?? {};
    if (dynamics || level.configuration) level.openTab(name);
  },
  { immediate: true },
);
</script>

<template>
  <div class="player" :style="{ '--steps': `${stepsWidth}px` }">
    <RunTransport :playback :class="{ stale: isSteered && isStale }"><slot /></RunTransport>
    <div
      class="columns"
      :class="{
        steered: isSteered,
        stale: isSteered && isStale,
      }"
    >
      <RunSteps :playback />
      <NextSteps v-if="isSteered" :playback :filter />
      <InstanceStates :playback :filter>
        <input
          v-if="filter || system.automata.length > FEW"
          v-model="filter"
          class="field"
          type="search"
          placeholder="Filter"
          aria-label="Filter instances and steps"
        />
      </InstanceStates>
    </div>
  </div>
</template>

<style scoped>
.player {
  display: flex;
  flex: 1;
  flex-direction: column;
  min-height: 0;
  user-select: none;
}

.columns {
  display: grid;
  flex: 1;
  grid-template: minmax(0, 1fr) / minmax(var(--steps), 1fr) minmax(0, 2.8fr);
  min-height: 0;
}

.steered {
  grid-template-columns: minmax(var(--steps), 1fr) minmax(0, 1.6fr) minmax(0, 2.6fr);
}

.field {
  width: 130px;
  height: 22px;
  margin-left: auto;
  font-weight: 400;
}
</style>
