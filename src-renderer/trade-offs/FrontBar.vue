<script setup lang="ts">
import { Download, FilePen, LoaderCircle, RotateCcw, X } from '@lucide/vue';
import { computed } from 'vue';
import { countText } from '@core/trade-offs/front-summary';
import CommandButton from '../ui/CommandButton.vue';
import { useBrowsing } from './browsing';
import { useFront } from './front';
import GoalChip from './GoalChip.vue';
import GoalPicker from './GoalPicker.vue';
import { useGoals } from './goals';

const goals = useGoals();
const front = useFront();
const browsing = useBrowsing();

const summary = computed(() => {
  const { shown, isRunning, isStale } = front;
  if (isRunning)
    return isStale ? 'Searching…' : `${shown!.points.length.toLocaleString('en')} found…`;
  if (!shown) return '';
  return isStale ? 'Out of date' : countText(shown.points, shown.status);
});
</script>

<template>
  <div class="bar">
    <div class="goals" role="group" aria-label="Objectives">
      <GoalChip v-for="(goal, at) in goals.list" :key="at" :goal />
      <GoalPicker />
      <template v-if="goals.differFromText">
        <CommandButton command="front.write" :icon="FilePen" />
        <CommandButton command="front.reset" :icon="RotateCcw" />
      </template>
    </div>
    <button
      v-if="browsing.filters.size > 0"
      class="chip"
      title="Clear the filter"
      @click="browsing.filters.clear()"
    >
      {{ browsing.rows.length.toLocaleString('en') }} shown <X :size="12" />
    </button>
    <LoaderCircle v-if="front.isRunning" class="spin muted" :size="14" />
    <span class="muted summary" role="status">{{ summary }}</span>
    <CommandButton v-if="front.shown?.points.length" command="export.front" :icon="Download" />
    <button v-if="front.isRunning" class="button" @click="front.cancel()">Cancel</button>
    <button
      v-else-if="front.shown && (front.isStale || front.shown.status?.stoppedBy)"
      class="button primary"
      :disabled="!front.canRun"
      @click="front.run()"
    >
      Optimise
    </button>
  </div>
</template>

<style scoped>
.bar {
  display: flex;
  flex: none;
  align-items: center;
  gap: 6px;
  min-height: 37px;
  padding: 4px 8px 4px 12px;
  border-bottom: 1px solid var(--border);
}

.goals {
  display: flex;
  flex: 1;
  min-width: 0;
  align-items: center;
  gap: 4px;
}

.goals > :deep(.button) {
  flex: none;
}

.summary {
  flex: none;
  max-width: 136px;
  line-height: 14px;
  text-align: right;
  font-size: var(--text-small);
  font-variant-numeric: tabular-nums;
}
</style>
