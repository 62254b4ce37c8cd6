<script setup lang="ts">
import { Check } from '@lucide/vue';
import { computed } from 'vue';
import { useCheck } from '../stores/check';
import { useInstances } from '../stores/instances';
import { usePopupMenu } from '../stores/popup-menu';
import type { InstanceRow } from './instance-rows';
import InstanceName from './InstanceName.vue';
import { fittingConfigurations, shownValues } from './row-cells';

/** `room` is the width of the configurations column, in characters. */
const { row, room } = defineProps<{ row: InstanceRow; room: number }>();
const check = useCheck();
const instances = useInstances();
const popup = usePopupMenu();

const names = computed(() => fittingConfigurations(row, room));
const others = computed(() => row.component.configurations.length - names.value.length);
const values = computed(() => shownValues(row));
const exactValues = computed(() =>
  values.value.map(([name, { exact }]) => `${name} = ${exact}`).join('\n'),
);

function offerAll({ currentTarget }: MouseEvent): void {
  const entries = row.component.configurations.map(({ name }) => ({
    title: name,
    isChecked: !check.isStale && name === row.state?.configuration,
    run: () => instances.open(row, 'panel', name),
  }));
  popup.open(currentTarget as Element, [entries]);
}
</script>

<template>
  <div role="row">
    <InstanceName role="rowheader" :row="row" />
    <span v-if="row.isAbsent" role="gridcell" class="muted" :class="{ stale: check.isStale }">
      absent
    </span>
    <span
      v-else-if="!row.more"
      role="gridcell"
      class="chips"
      :class="{ stale: check.isStale && row.state }"
    >
      <button
        v-for="name in names"
        :key="name"
        class="chip"
        :class="{ ok: name === row.state?.configuration }"
        :data-elected="name === row.state?.configuration || undefined"
        :title="`Open ${name}`"
        tabindex="-1"
        @click.stop="instances.open(row, 'panel', name)"
      >
        <Check
          v-if="name === row.state?.configuration"
          :size="12"
          :stroke-width="3"
          aria-label="elected"
        />
        {{ name }}
      </button>
      <button
        v-if="names.length > 0 && others > 0"
        class="muted"
        tabindex="-1"
        @click.stop="offerAll"
      >
        +{{ others }}
      </button>
    </span>
    <span role="gridcell" class="values" :class="{ stale: check.isStale }" :title="exactValues">
      <span v-if="row.state?.openNeeds.length" class="chip warning">
        {{ row.state.openNeeds.join(', ') }} unserved
      </span>
      <span v-for="[name, { text }] in values" :key="name" class="truncate">
        <span class="muted">{{ name }}</span> {{ text }}
      </span>
    </span>
  </div>
</template>

<style scoped>
.chips {
  display: flex;
  gap: 4px;
  overflow: hidden;
}

.chips .chip:not(.ok) {
  background: var(--surface);
}

.chips .chip:not(.ok):hover {
  border-color: var(--border-strong);
}

.values {
  /* A value that does not fit wraps out of sight, since half a number would mislead. */
  display: flex;
  flex-wrap: wrap;
  gap: 0 12px;
  height: 20px;
  overflow: hidden;
  font-variant-numeric: tabular-nums;
  line-height: 20px;
}
</style>
