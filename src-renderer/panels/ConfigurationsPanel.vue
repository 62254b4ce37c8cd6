<script setup lang="ts">
import { useElementSize } from '@vueuse/core';
import { computed, useTemplateRef } from 'vue';
import { UNSETTLED } from '@core/solution/listing';
import ConflictNote from '../conflict/ConflictNote.vue';
import { useExploration } from '../explore/exploration';
import { usePins } from '../explore/pins';
import RangeList from '../explore/RangeList.vue';
import '../explore/tables.css';
import WorkProgress from '../explore/WorkProgress.vue';
import { summarizeVerdict } from '../shell/verdict-summary';
import { useCheck } from '../stores/check';
import { useInstances } from '../stores/instances';
import ConfigurationRow from './ConfigurationRow.vue';
import InstanceList from './InstanceList.vue';

const CHARACTER_WIDTH = 6.8;

const instances = useInstances();
const exploration = useExploration();
const pins = usePins();
const check = useCheck();
const summary = computed(summarizeVerdict);
const { width } = useElementSize(useTemplateRef('column'));
const isUnsettled = computed(() => {
  const verdict = check.result?.verdict;
  return !check.isStale && verdict?.kind === 'consistent' && !verdict.isSettled;
});
</script>

<template>
  <p v-if="instances.rows.length === 0" class="empty-state">
    The configuration that each instance elects appears here.
  </p>
  <RangeList v-else-if="exploration.showsRanges">
    <button class="switch" @click="exploration.showsRanges = false">Configurations</button>
  </RangeList>
  <template v-else>
    <div class="table-row table-heading columns">
      <span>Instance</span>
      <span ref="column">Configurations (click to pin)</span>
      <span class="last">
        <span class="truncate">Qualities</span>
        <button class="switch" @click="exploration.showsRanges = true">Ranges</button>
      </span>
    </div>
    <InstanceList
      v-slot="{ row, attributes }"
      role="treegrid"
      aria-label="Configurations"
      pane="panel"
      :row-height="30"
    >
      <ConfigurationRow
        v-bind="attributes"
        class="table-row columns"
        :row="row"
        :room="width / CHARACTER_WIDTH"
      />
    </InstanceList>
  </template>

  <p v-if="summary.state === 'inconsistent'" class="panel-note danger">
    <template v-if="pins.active.length > 0">
      No choice of configurations meets all the constraints and pins.
      <button @click="pins.clear()">Clear Pins</button>
    </template>
    <ConflictNote v-else :fallback="summary.detail" />
  </p>
  <p v-else-if="summary.state === 'unknown'" class="panel-note warning">{{ summary.detail }}</p>
  <WorkProgress
    v-if="exploration.running"
    v-bind="exploration.running"
    @cancel="exploration.cancel()"
  />
  <p v-else-if="exploration.halt" class="panel-note warning">
    Not all is known of what is viable. {{ exploration.halt }}
    <button @click="exploration.resume()">Resume</button>
  </p>
  <p v-if="isUnsettled" class="panel-note warning">{{ UNSETTLED }}</p>
</template>

<style scoped>
.columns {
  grid-template-columns: max(120px, 24cqw) 41cqw minmax(0, 1fr);
}

.last {
  display: flex;
  justify-content: space-between;
  gap: 6px;
}

.switch {
  justify-self: end;
  color: var(--accent);
}

.switch:hover {
  text-decoration: underline;
}
</style>
