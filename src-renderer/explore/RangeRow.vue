<script setup lang="ts">
import { computed } from 'vue';
import { pathTo } from '@core/contract/instance-path';
import type { InstanceRow } from '../panels/instance-rows';
import { useCheck } from '../stores/check';
import { usePossibilities } from './exploration';
import { spanWithin } from './span-within';
import ValueButton from './ValueButton.vue';

const { row, name } = defineProps<{ row: InstanceRow; name: string }>();
const check = useCheck();
const possibilities = usePossibilities(() => row.path);
const value = computed(() => row.state?.values.find(([key]) => key === name)?.[1]);
const range = computed(() => possibilities()?.ranges?.find(([key]) => key === name)?.[1]);
const span = computed(() => value.value && range.value && spanWithin(range.value, value.value));
</script>

<template>
  <div role="row" :data-quality="pathTo(row.path, name)">
    <span role="rowheader" class="truncate" :title="pathTo(row.path, name)">
      <span v-if="row.path" class="muted">{{ row.path }}.</span>{{ name }}
    </span>
    <span role="gridcell" class="cell" :class="{ stale: check.isStale }">
      <ValueButton :path="pathTo(row.path, name)" :value="value" :range="range" />
    </span>
    <span role="gridcell" class="truncate" :class="{ stale: check.isStale }" :title="range?.exact">
      <template v-if="range">
        <span v-if="!range.free" class="muted">always </span>{{ range.text }}
      </template>
      <span v-else-if="possibilities()?.ranges" class="muted">never present</span>
    </span>
    <span v-if="span" class="track" :class="{ stale: check.isStale }" aria-hidden="true">
      <span :style="{ left: `${100 * span.from}%`, right: `${100 * (1 - span.to)}%` }" />
    </span>
  </div>
</template>

<style scoped>
.cell {
  display: flex;
  min-width: 0;
}

.track {
  position: relative;
  height: 4px;
  margin: 0 5px;
  border-radius: 2px;
  background: var(--border);
}

.track > span {
  position: absolute;
  top: -3px;
  height: 10px;
  margin: 0 -5px;
  border-radius: 5px;
  background: var(--accent);
}
</style>
