<script setup lang="ts">
import { ChevronDown } from '@lucide/vue';
import { computed, ref } from 'vue';
import { type Chart, useBrowsing } from './browsing';
import ParallelCoordinates from './ParallelCoordinates.vue';
import PointComparison from './PointComparison.vue';
import ScatterPlot from './ScatterPlot.vue';
import './charts.css';

const { charts } = defineProps<{ charts: readonly Chart[] }>();
const TITLES = { scatter: 'Scatter', parallel: 'Parallel', compare: 'Compare' };
const AXES = [
  { letter: 'x', name: 'Horizontal axis' },
  { letter: 'y', name: 'Vertical axis' },
];

const browsing = useBrowsing();
const open = computed(() => (charts.includes(browsing.chart) ? browsing.chart : charts[0]));
const objectives = computed(() => browsing.dimensions.filter(({ goal }) => goal));
const plotted = ref([0, 1]);
const plottedOn = (axis: number): number =>
  plotted.value[axis]! < objectives.value.length ? plotted.value[axis]! : axis;
</script>

<template>
  <section class="chart-pane">
    <div class="bar">
      <div role="tablist" aria-label="Chart">
        <button
          v-for="chart in charts"
          :key="chart"
          role="tab"
          :aria-selected="chart === open"
          @click="browsing.chart = chart"
        >
          {{ TITLES[chart] }}
        </button>
      </div>
      <span class="spacer" />
      <template v-if="open === 'scatter' && objectives.length > 2">
        <label v-for="({ letter, name }, axis) in AXES" :key="name" :title="name">
          {{ letter }} <ChevronDown :size="12" />
          <select
            :value="plottedOn(axis)"
            :aria-label="name"
            @change="plotted[axis] = Number(($event.target as HTMLSelectElement).value)"
          >
            <option v-for="({ title }, at) in objectives" :key="at" :value="at">{{ title }}</option>
          </select>
        </label>
      </template>
    </div>
    <ScatterPlot
      v-if="open === 'scatter'"
      :across="objectives[plottedOn(0)]!"
      :up="objectives[plottedOn(1)]!"
    />
    <ParallelCoordinates v-else-if="open === 'parallel'" />
    <PointComparison v-else />
  </section>
</template>

<style scoped>
.chart-pane {
  display: flex;
  flex-direction: column;
  min-width: 0;
  min-height: 0;
  border-right: 1px solid var(--border);
}

.bar {
  display: flex;
  flex: 0 0 28px;
  align-items: center;
  gap: 4px;
  padding: 0 8px;
  font-size: var(--text-small);
  white-space: nowrap;
}

[role='tab'] {
  height: 22px;
  padding: 0 6px;
  border-radius: var(--radius);
  color: var(--text-muted);
  font-weight: 550;
}

[role='tab']:hover,
[role='tab'][aria-selected='true'] {
  color: var(--text);
}

[role='tab'][aria-selected='true']:not(:only-child) {
  background: var(--hover);
}

label {
  position: relative;
  display: flex;
  align-items: center;
  gap: 2px;
  height: 22px;
  padding: 0 4px 0 8px;
  border: 1px solid var(--border);
  border-radius: var(--radius);
}

label:focus-within {
  border-color: var(--accent);
}

/* The plot already names its axes, so only the list of the select shows. */
select {
  position: absolute;
  inset: 0;
  width: 100%;
  background: var(--surface);
  opacity: 0;
  cursor: pointer;
}
</style>
