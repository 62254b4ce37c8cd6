<script setup lang="ts">
import { computed } from 'vue';
import { valueMembersOf } from '@core/diagram/block-shape';
import { fullText } from '@core/diagram/describe';
import { useCheck } from '../stores/check';
import { useSelection } from '../stores/selection';
import { useDrawing } from './drawing';

const MAX_SHOWN = 12;

const drawing = useDrawing();
const check = useCheck();
const selection = useSelection();
const values = computed(() => {
  const { reading, diagram } = drawing;
  if (!reading || !diagram) return [];
  const known = new Map(reading.level.values);
  return valueMembersOf(diagram.component)
    .filter(({ name }) => known.has(name))
    .slice(0, MAX_SHOWN)
    .map(({ name }) => ({ name, value: known.get(name)! }));
});

function select(name: string): void {
  const { component, configuration } = drawing.diagram!;
  selection.select([{ kind: 'member', component: component.name, configuration, name }], 'canvas');
}
</script>

<template>
  <div
    class="values"
    :class="{ stale: check.isStale }"
    role="group"
    aria-label="Values of this level"
  >
    <button
      v-for="{ name, value } in values"
      :key="name"
      class="chip"
      tabindex="-1"
      :title="`${name} = ${fullText(value)}`"
      @click="select(name)"
    >
      <span class="muted">{{ name }}</span> <span class="truncate">{{ value.text }}</span>
    </button>
  </div>
</template>

<style scoped>
/* One row; what does not fit wraps out of sight. */
.values {
  display: flex;
  flex: 1;
  flex-wrap: wrap;
  gap: 6px;
  min-width: 0;
  height: 24px;
  overflow: hidden;
}

.chip {
  max-width: 100%;
  height: 24px;
  border-radius: 12px;
  background: var(--surface);
  pointer-events: auto;
}
</style>
