<script setup lang="ts">
import { TriangleAlert } from '@lucide/vue';
import { computed, onUnmounted, watch } from 'vue';
import { fullText } from '@core/diagram/describe';
import { useCheck } from '../stores/check';
import { useInstances } from '../stores/instances';
import VirtualList from '../ui/VirtualList.vue';
import type { BudgetRow } from './budget-rows';
import BudgetCells from './BudgetCells.vue';
import { useBudgets } from './budgets';
import './tables.css';
import WorkProgress from './WorkProgress.vue';

const check = useCheck();
const budgets = useBudgets();
const instances = useInstances();
watch(() => check.solutionId, budgets.load, { immediate: true });
onUnmounted(() => budgets.stop());

const emptyText = computed(() => {
  if (check.result?.verdict.kind !== 'consistent')
    return 'Budgets appear here once the model is consistent.';
  return budgets.isStale ? '' : 'No instance of this solution provides or lacks a budget.';
});

function open(row: BudgetRow): void {
  if (row.kind === 'budget') budgets.toggle(row.path);
}
</script>

<template>
  <p v-if="budgets.rows.length === 0" class="empty-state">{{ emptyText }}</p>
  <template v-else>
    <div class="table-row table-heading columns" aria-hidden="true">
      <span>Provider</span>
      <span>Used</span>
      <span>Headroom</span>
      <span>Consumers</span>
    </div>
    <VirtualList
      v-slot="{ item, id }"
      role="treegrid"
      aria-label="Budgets"
      :class="{ stale: budgets.isStale }"
      :items="budgets.rows"
      :row-height="32"
      @pick="instances.reveal($event.instance, 'panel')"
      @open="open"
    >
      <div
        :id="id"
        role="row"
        class="table-row columns"
        :data-budget="item.path"
        :aria-level="item.kind === 'draw' ? 2 : 1"
        :aria-expanded="item.kind === 'budget' ? item.isExpanded : undefined"
      >
        <BudgetCells
          v-if="item.kind === 'budget'"
          :budget="item.budget"
          :is-expanded="item.isExpanded"
          @toggle="open(item)"
        />
        <template v-else-if="item.kind === 'draw'">
          <span role="rowheader" class="truncate draw" :title="item.path">{{ item.path }}</span>
          <span
            role="gridcell"
            class="truncate"
            :class="{ 'free-value': item.draw.amount.free }"
            :title="fullText(item.draw.amount)"
          >
            {{ item.draw.amount.text }}
          </span>
        </template>
        <span v-else role="rowheader" class="need">
          <TriangleAlert :size="14" />
          <span class="truncate">
            {{ item.path }} is unserved: nothing gives it {{ item.need.portType }}
          </span>
        </span>
      </div>
    </VirtualList>
  </template>
  <WorkProgress
    v-if="budgets.running"
    v-bind="budgets.running"
    @cancel="budgets.stop('Cancelled.')"
  />
  <p v-else-if="budgets.halt" class="panel-note warning">
    {{ budgets.halt }} <button @click="check.run()">Check Again</button>
  </p>
  <p v-else-if="budgets.shown?.isTruncated" class="panel-note">
    The tree is large, so these are the budgets of its top levels.
  </p>
</template>

<style scoped>
.columns {
  grid-template-columns: 30cqw 24cqw 14cqw minmax(0, 1fr);
}

.draw {
  padding-left: 30px;
}

.need {
  display: flex;
  grid-column: 1 / -1;
  align-items: center;
  gap: 4px;
  min-width: 0;
  color: var(--warning);
}
</style>
