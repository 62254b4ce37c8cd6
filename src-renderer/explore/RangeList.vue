<script setup lang="ts">
import { computed } from 'vue';
import { pathTo } from '@core/contract/instance-path';
import { isNumeric } from '@core/model/value-type';
import { useInstances } from '../stores/instances';
import VirtualList from '../ui/VirtualList.vue';
import { toggleValue } from './pin-actions';
import RangeRow from './RangeRow.vue';

const instances = useInstances();
const qualities = computed(() =>
  instances.rows.flatMap((row) =>
    [...(row.more ? [] : row.component.members.values())]
      .filter((it) => it.kind === 'value' && it.role === 'quality' && isNumeric(it.type.sort))
      .map(({ name }) => ({ row, name })),
  ),
);
</script>

<template>
  <div class="table-row table-heading columns">
    <span>Quality</span>
    <span>This solution</span>
    <span>All solutions</span>
    <slot />
  </div>
  <p v-if="qualities.length === 0" class="empty-state">
    No instance that is unfolded in the tree has a numeric quality.
  </p>
  <VirtualList
    v-else
    v-slot="{ item, id }"
    role="grid"
    aria-label="Ranges"
    :items="qualities"
    :row-height="30"
    @pick="instances.select($event.row, 'panel')"
    @open="toggleValue(pathTo($event.row.path, $event.name))"
  >
    <RangeRow :id="id" class="table-row columns" v-bind="item" />
  </VirtualList>
</template>

<style scoped>
.columns {
  grid-template-columns: 27cqw 18cqw 26cqw minmax(0, 1fr);
}
</style>
