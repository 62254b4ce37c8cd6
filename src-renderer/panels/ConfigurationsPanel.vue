<script setup lang="ts">
import { useElementSize } from '@vueuse/core';
import { computed, useTemplateRef } from 'vue';
import { summarizeVerdict } from '../shell/verdict-summary';
import { useInstances } from '../stores/instances';
import ConfigurationRow from './ConfigurationRow.vue';
import InstanceList from './InstanceList.vue';

const CHARACTER_WIDTH = 6.8;

const instances = useInstances();
const summary = computed(summarizeVerdict);
const { width } = useElementSize(useTemplateRef('column'));
</script>

<template>
  <p v-if="instances.rows.length === 0" class="empty-state">
    The configuration that each instance elects appears here.
  </p>
  <template v-else>
    <div class="columns heading" aria-hidden="true">
      <span>Instance</span>
      <span ref="column">Configurations</span>
      <span>Qualities</span>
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
        class="columns"
        :row="row"
        :room="width / CHARACTER_WIDTH"
      />
    </InstanceList>
    <p
      v-if="summary.state === 'inconsistent' || summary.state === 'unknown'"
      class="note"
      :class="summary.state"
    >
      {{ summary.detail }}
    </p>
  </template>
</template>

<style scoped>
.columns {
  display: grid;
  grid-template-columns: max(130px, 25cqw) 35cqw minmax(0, 1fr);
  align-items: center;
  gap: 12px;
  padding: 0 14px;
  box-shadow: inset 0 -1px var(--hover);
}

.columns[aria-selected='true'] {
  background: var(--accent-soft);
}

.columns[aria-selected='false']:hover {
  background: var(--surface-sunken);
}

.heading {
  flex: 0 0 28px;
  color: var(--text-muted);
  font-size: var(--text-small);
  font-weight: 550;
}

.note {
  flex: none;
  max-height: 50%;
  padding: 6px 14px;
  overflow-y: auto;
  background: var(--warning-soft);
  color: var(--warning);
  user-select: text;
}

.note.inconsistent {
  background: var(--danger-soft);
  color: var(--danger);
}
</style>
