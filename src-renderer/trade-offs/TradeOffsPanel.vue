<script setup lang="ts">
import { TriangleAlert } from '@lucide/vue';
import { useElementSize, watchDebounced } from '@vueuse/core';
import { computed, useTemplateRef } from 'vue';
import { caveatsOf } from '@core/trade-offs/front-summary';
import { growResultsWhen } from '../shell/pane-sizes';
import { useLevel } from '../stores/level';
import { useModel } from '../stores/model';
import { type Chart, useBrowsing } from './browsing';
import ChartPane from './ChartPane.vue';
import { useFront } from './front';
import FrontBar from './FrontBar.vue';
import FrontTable from './FrontTable.vue';
import { useGoals } from './goals';

const WIDE = 1000;
const RERUN_DELAY_MS = 300;

const front = useFront();
const goals = useGoals();
const browsing = useBrowsing();
const compiled = useModel();
const level = useLevel();
const { width } = useElementSize(useTemplateRef('panel'));

const panes = computed<Chart[][]>(() => {
  if (browsing.points.length < 2) return [];
  if (width.value < WIDE) return [['scatter', 'parallel', 'compare']];
  return [['scatter'], ['parallel', 'compare']];
});
const notes = computed(() => {
  const { shown, isStale } = front;
  if (goals.faults.length > 0) return goals.faults;
  if (!shown?.status || isStale) return [];
  const caveats = caveatsOf(shown.goals, shown.status, shown.points.length);
  return goals.doubt ? [...caveats, goals.doubt] : caveats;
});

growResultsWhen(() => panes.value.length > 0);
watchDebounced(() => front.question, front.follow, { debounce: RERUN_DELAY_MS, immediate: true });
</script>

<template>
  <div ref="panel" class="trade-offs">
    <FrontBar v-if="level.root" />
    <p v-if="goals.list.length === 0" class="empty-state">
      Add an objective to find the best design, or several to see the trade-offs between them.
    </p>
    <div v-else-if="browsing.points.length > 0" class="views" :class="{ stale: front.isStale }">
      <ChartPane v-for="charts in panes" :key="charts[0]" :charts />
      <FrontTable />
    </div>
    <p v-else-if="front.isRunning" class="empty-state">Looking for the first optimal design…</p>
    <p v-else-if="compiled.hasErrors" class="empty-state">Fix the errors in the model first.</p>
    <div v-else-if="!front.shown || front.isStale" class="empty-state">
      <button class="button primary" :disabled="!front.canRun" @click="front.run()">
        Optimise
      </button>
    </div>
    <p v-else-if="front.shown.status?.isConsistent === false" class="empty-state">
      The model is inconsistent, so it has no design to optimise.
    </p>
    <p v-else class="empty-state">No optimal design was found.</p>
    <div v-if="notes.length > 0" class="notes" role="note">
      <TriangleAlert :size="14" />
      <p>{{ notes.join(' ') }}</p>
    </div>
  </div>
</template>

<style scoped>
.trade-offs {
  display: flex;
  flex: 1;
  flex-direction: column;
  min-height: 0;
}

.views {
  display: grid;
  flex: 1;
  grid-auto-columns: minmax(0, 1fr);
  grid-auto-flow: column;
  grid-template-rows: minmax(0, 1fr);
  min-height: 0;
}

/* Beside two charts, the table would be cut off. */
.views:has(> :nth-child(3)) {
  grid-template-columns: minmax(0, 3fr) minmax(0, 3fr) minmax(0, 4fr);
}

.notes {
  display: flex;
  flex: none;
  gap: 8px;
  max-height: 64px;
  padding: 5px 14px;
  overflow-y: auto;
  background: var(--warning-soft);
  color: var(--warning);
  font-size: var(--text-small);
  user-select: text;
}

.notes svg {
  margin-top: 1px;
}
</style>
