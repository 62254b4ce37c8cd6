<script setup lang="ts">
import { ChevronDown, ChevronRight } from '@lucide/vue';
import { computed } from 'vue';
import type { Budget } from '@core/contract/exploration';
import { pathTo } from '@core/contract/instance-path';
import { fullText } from '@core/diagram/describe';
import { shareOf } from '@core/diagram/reading';

/** More names would not fit. */
const MOST_NAMED = 20;

const { budget, isExpanded } = defineProps<{ budget: Budget; isExpanded: boolean }>();
defineEmits<{ toggle: [] }>();
const isAdditive = computed(() => budget.ordering === 'additive');
const word = computed(() => (isAdditive.value ? 'of' : 'gets'));
const consumers = computed(() =>
  budget.consumers
    .slice(0, MOST_NAMED)
    .map(({ instance, port }) => instance || port)
    .join(', '),
);
</script>

<template>
  <span role="rowheader" class="name" :title="pathTo(budget.instance, budget.field)">
    <span class="twisty" @click.stop="$emit('toggle')" @dblclick.stop>
      <component
        :is="isExpanded ? ChevronDown : ChevronRight"
        v-if="budget.consumers.length > 0"
        :size="14"
      />
    </span>
    <span class="truncate">
      <span v-if="budget.instance" class="muted">{{ budget.instance }}.</span>{{ budget.field }}
    </span>
  </span>
  <span
    role="gridcell"
    class="use"
    :title="`${isAdditive ? '' : 'Needs '}${fullText(budget.used)} ${word} ${fullText(budget.offered)}`"
  >
    <span class="truncate">
      <span v-if="!isAdditive" class="muted">needs </span>
      <span :class="{ 'free-value': budget.used.free }">{{ budget.used.text }}</span>
      <span class="muted">{{ ` ${word} ` }}</span>
      <span :class="{ 'free-value': budget.offered.free }">{{ budget.offered.text }}</span>
    </span>
    <span v-if="isAdditive" class="gauge" aria-hidden="true">
      <span :style="{ width: `${100 * shareOf(budget.used, budget.offered)}%` }" />
    </span>
  </span>
  <span
    role="gridcell"
    class="truncate"
    :class="{ 'free-value': budget.headroom.free }"
    :title="fullText(budget.headroom)"
  >
    {{ budget.headroom.text }}
  </span>
  <span role="gridcell" class="truncate muted">{{ consumers || 'none' }}</span>
</template>

<style scoped>
.name {
  display: flex;
  align-items: center;
  min-width: 0;
  height: 100%;
}

.use {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 2px;
  line-height: 16px;
}

.gauge {
  display: flex;
  height: 4px;
  overflow: hidden;
  border-radius: 2px;
  background: var(--border);
}

.gauge > span {
  background: var(--budget);
}
</style>
