<script setup lang="ts">
import { blockFace, distantFace } from '@core/diagram/block-face';
import type { Block } from '@core/diagram/diagram';
import type { Rect } from '@core/diagram/geometry';
import ConflictBadge from '../conflict/ConflictBadge.vue';
import { useConflictMarks } from '../conflict/diagram-marks';
import { steady } from '../workspace/steady';
import { useDrawing } from './drawing';
import MarkList from './MarkList.vue';

const { block, isDistant } = defineProps<{ block: Block; rect: Rect; isDistant: boolean }>();
const drawing = useDrawing();
const conflict = useConflictMarks();
const marks = steady(() => (isDistant ? distantFace : blockFace)(block, drawing.reading));
</script>

<template>
  <g
    :transform="`translate(${rect.x} ${rect.y})`"
    :class="{ elsewhere: block.isElsewhere, unknown: !block.component }"
    :data-block="block.id"
  >
    <template v-if="block.count !== undefined">
      <rect
        v-for="by in [8, 4]"
        :key="by"
        class="body"
        :x="by"
        :y="-by"
        rx="8"
        :width="rect.width"
        :height="rect.height"
      />
    </template>
    <rect v-if="!isDistant" class="shadow" y="2" rx="8" :width="rect.width" :height="rect.height" />
    <rect class="body front" rx="8" :width="rect.width" :height="rect.height" />
    <MarkList :marks="marks" />
    <ConflictBadge v-if="conflict.ids.has(block.id)" :x="rect.width" />
  </g>
</template>

<style scoped>
.body {
  fill: var(--surface-raised);
  stroke: var(--border-strong);
  vector-effect: non-scaling-stroke;
}

.shadow {
  fill: var(--backdrop);
  fill-opacity: 0.16;
}

.elsewhere .body,
.unknown .body {
  stroke-dasharray: 5 4;
}

.elsewhere .body {
  fill: var(--canvas);
}

.unknown .body {
  stroke: var(--danger);
}
</style>
