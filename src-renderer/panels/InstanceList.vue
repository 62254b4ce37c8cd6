<script setup lang="ts">
import { computed, ref, watch } from 'vue';
import { useInstances } from '../stores/instances';
import { useSelection } from '../stores/selection';
import type { Pane } from '../stores/view';
import VirtualList from '../ui/VirtualList.vue';
import type { InstanceRow } from './instance-rows';

/** The instance rows with a tree's keys; the slot draws a row. */
const { pane, rowHeight } = defineProps<{ pane: Pane; rowHeight: number }>();
defineSlots<{ default(props: { row: InstanceRow; attributes: object }): unknown }>();
const instances = useInstances();
const selection = useSelection();
const active = ref(-1);
const activeRow = computed(() => instances.rows[active.value]);

watch(
  () => selection.items,
  () => {
    if (selection.source !== pane) active.value = instances.rows.findIndex(instances.isSelected);
  },
);

function attributesOf(row: InstanceRow, id: string): object {
  return {
    id,
    'data-instance': row.path,
    'aria-level': row.depth + 1,
    'aria-expanded': row.hasParts ? row.isExpanded : undefined,
    'aria-selected': instances.isSelected(row),
  };
}

function expand(): void {
  if (activeRow.value?.isExpanded) moveTo(instances.rows[active.value + 1]);
  else if (activeRow.value) instances.toggle(activeRow.value);
}

function collapse(): void {
  if (activeRow.value?.isExpanded) instances.toggle(activeRow.value);
  else moveTo(activeRow.value?.parent);
}

function moveTo(row: InstanceRow | undefined): void {
  if (!row) return;
  active.value = instances.rows.indexOf(row);
  instances.select(row, pane);
}
</script>

<template>
  <VirtualList
    v-slot="{ item, id }"
    v-model:active="active"
    :items="instances.rows"
    :row-height="rowHeight"
    @pick="instances.select($event, pane)"
    @open="instances.open($event, pane)"
    @keydown.right.exact.prevent="expand"
    @keydown.left.exact.prevent="collapse"
  >
    <slot :row="item" :attributes="attributesOf(item, id)" />
  </VirtualList>
</template>
