<script setup lang="ts">
import { Hourglass } from '@lucide/vue';
import { computed } from 'vue';
import type { Machine } from '@core/behavior/view/machines';
import type { Rect } from '@core/diagram/geometry';
import { textWidth } from '@core/diagram/text-width';
import { usePickedText } from './picked-text';

/** How far a token may stand out on the right, where no arrow arrives. */
const OVERHANG = 22;

const { location, count, isCounted, isDeadlock } = defineProps<{
  location: Machine['locations'][number];
  rect: Rect;
  isInitial: boolean;
  /** Of the instances that are here. */
  count: number;
  isCounted: boolean;
  isDeadlock: boolean;
}>();
const text = usePickedText();

const isStuck = computed(() => count > 0 && isDeadlock && !location.isFinal);
const token = computed(() => {
  const label = isCounted ? count.toLocaleString('en') : '';
  const icon = isStuck.value ? 10 : 0;
  const width = Math.max(16, textWidth(label, 10) + icon + (label ? 10 : 0));
  return { label, width, middle: (width + icon) / 2 };
});
</script>

<template>
  <g
    class="location"
    :class="{ held: count > 0, stuck: isStuck }"
    :transform="`translate(${rect.x} ${rect.y})`"
    v-bind="text.buttonFor(location.place)"
    :data-location="location.name"
    :data-count="count"
  >
    <path v-if="isInitial" class="start" d="M-9-9L0 0m4 4l-8.500-3 5.500-5.500z"
      ><title>Initial</title></path
    >
    <rect class="ring" x="-3" y="-3" rx="17" :width="rect.width + 6" :height="rect.height + 6" />
    <rect class="body" rx="14" :width="rect.width" :height="rect.height" />
    <rect
      v-if="location.isFinal"
      class="body"
      x="3"
      y="3"
      rx="11"
      :width="rect.width - 6"
      :height="rect.height - 6"
    />
    <text class="name" :x="rect.width / 2" y="18.5">{{ location.name }}</text>
    <g
      v-if="count > 0"
      :transform="`translate(${rect.width + Math.min(-10, OVERHANG - token.width)} -7)`"
    >
      <rect class="token" rx="8" :width="token.width" height="16" />
      <Hourglass
        v-if="isStuck"
        :x="token.label ? 4 : 3.5"
        y="3.5"
        :size="9"
        :stroke-width="3"
        color="var(--on-accent)"
      />
      <text v-if="token.label" class="tally" :x="token.middle" y="11.5">{{ token.label }}</text>
      <circle v-else-if="!isStuck" class="tally" cx="8" cy="8" r="2.5" />
    </g>
  </g>
</template>

<style scoped>
.location {
  --tone: var(--accent);
  --soft: var(--accent-soft);
  outline: none;
  text-anchor: middle;
  cursor: pointer;
}

.stuck {
  --tone: var(--danger);
  --soft: var(--danger-soft);
}

.start {
  fill: var(--text-muted);
  stroke: var(--text-muted);
  stroke-linejoin: round;
  stroke-linecap: round;
}

.body {
  fill: var(--surface-sunken);
  stroke: var(--text-faint);
}

.held .body {
  fill: var(--soft);
  stroke: var(--tone);
  stroke-width: 1.5;
}

.ring {
  fill: none;
  stroke-width: 2;
}

[aria-pressed='true'] .ring,
:focus-visible > .ring {
  stroke: var(--accent);
}

.name {
  fill: var(--text);
}

.held .name {
  font-weight: 600;
}

.token {
  fill: var(--tone);
  stroke: var(--surface-raised);
}

.tally {
  fill: var(--on-accent);
  font-size: 10px;
  font-weight: 650;
}
</style>
