<script setup lang="ts">
import { Pin } from '@lucide/vue';
import { computed } from 'vue';
import type { ShownValue } from '@core/contract/solution';
import { toggleValue } from './pin-actions';
import { usePins } from './pins';

/** A value of the solution, which a click pins. `range` is that over all solutions. */
const {
  path,
  value = undefined,
  range = undefined,
} = defineProps<{ path: string; value?: ShownValue; range?: ShownValue }>();
const pins = usePins();
const pinned = computed(() => pins.valueAt(path));
const title = computed(() =>
  [
    value && `${path} ${value.free ? 'is free in this solution:' : '='} ${value.exact}`,
    range && `Over all solutions: ${range.exact}`,
    pinned.value === undefined ? 'Click to pin.' : 'Pinned. Click to unpin.',
  ]
    .filter(Boolean)
    .join('\n'),
);
</script>

<template>
  <button
    class="value"
    :class="{ 'pinned-value': pinned !== undefined, 'free-value': value?.free }"
    :title="title"
    tabindex="-1"
    @click.stop="toggleValue(path, value ?? range)"
    @dblclick.stop
  >
    <span v-if="$slots.default" class="truncate"><slot /></span>
    <Pin v-if="pinned !== undefined" :size="11" :stroke-width="2.75" aria-label="pinned" />
    <span class="truncate">{{ value?.text ?? pinned ?? '–' }}</span>
  </button>
</template>

<style scoped>
.value {
  display: inline-flex;
  align-items: center;
  gap: 4px;
  min-width: 0;
}

.value > span:last-child {
  flex-shrink: 0;
  max-width: 100%;
  /* Italics lean out of their box. */
  padding-right: 2px;
}

.value:hover > span:last-child {
  text-decoration: underline dotted;
}
</style>
