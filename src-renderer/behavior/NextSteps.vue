<script setup lang="ts">
import { Dices } from '@lucide/vue';
import { computed, ref, watch } from 'vue';
import { nextSteps } from '@core/behavior/view/next-steps';
import type { Step } from '@core/behavior/steps';
import { movesText } from '@core/behavior/view/state-rows';
import { movesOf } from '@core/behavior/view/timeline';
import VirtualList from '../ui/VirtualList.vue';
import type { Playback } from './playback';
import StepLabel from './StepLabel.vue';

const { playback, filter } = defineProps<{ playback: Playback; filter: string }>();
const active = ref(-1);
const next = computed(() => nextSteps(playback.moment, filter));

watch(next, ({ steps }) => (active.value = Math.min(active.value, steps.length - 1)));

function labelOf({ interaction }: Step): string {
  return playback.moment.system.interactions[interaction]!.label;
}

function effectText(step: Step): string {
  const { system, state } = playback.moment;
  return movesText(system, movesOf(system, step, state));
}

function takeAny(): void {
  const { steps } = next.value;
  playback.take(steps[Math.floor(Math.random() * steps.length)]!);
}
</script>

<template>
  <section class="run-column">
    <h3>
      Can fire next
      <small>{{ next.steps.length.toLocaleString('en') }}{{ next.isCut ? '+' : '' }}</small>
      <button
        class="button quiet icon"
        aria-label="Take a random step"
        title="Take a random step"
        :disabled="next.steps.length === 0"
        @click="takeAny"
      >
        <Dices :size="15" />
      </button>
    </h3>
    <VirtualList
      v-slot="{ item, index, id }"
      v-model:active="active"
      role="listbox"
      aria-label="Steps that can fire"
      :items="next.steps"
      :row-height="24"
      @open="playback.take($event)"
    >
      <div
        :id
        class="row"
        role="option"
        :aria-selected="index === active"
        :title="`${labelOf(item)}: ${effectText(item)}`"
        :data-step="labelOf(item)"
        @click.stop="playback.take(item)"
        @dblclick.stop
      >
        <StepLabel class="label" :label="labelOf(item)" />
        <small class="truncate effect">{{ effectText(item) }}</small>
      </div>
    </VirtualList>
    <p v-if="next.steps.length === 0" class="muted none">
      {{ filter ? 'None matches.' : 'Nothing.' }}
    </p>
  </section>
</template>

<style scoped>
section {
  position: relative;
}

.button {
  height: 24px;
  margin-left: auto;
}

.run-column .row {
  cursor: pointer;
}

.label {
  color: var(--accent);
  font-weight: 550;
}

.effect {
  flex: 1;
}

.none {
  position: absolute;
  inset: 29px auto auto 12px;
}
</style>
