<script setup lang="ts">
import { computed } from 'vue';
import type { Point } from '@core/diagram/geometry';
import { useChosen } from './chosen';
import { useDrawing } from './drawing';
import type { Feedback } from './feedback';

const HANDLE_DISTANCE = 24;

const { feedback } = defineProps<{ feedback: Feedback }>();
const drawing = useDrawing();
const chosen = useChosen();

/** They show that the ends of the selected wire can be taken hold of. */
const handles = computed(() => {
  const route =
    chosen.single?.kind === 'wire' && !feedback.wire && drawing.scene?.routes.get(chosen.single.id);
  return route ? [near(route[0]!, route[1]!), near(route.at(-1)!, route.at(-2)!)] : [];
});

function near(end: Point, next: Point): Point {
  const share = Math.min(0.5, HANDLE_DISTANCE / (Math.hypot(next.x - end.x, next.y - end.y) || 1));
  return { x: end.x + (next.x - end.x) * share, y: end.y + (next.y - end.y) * share };
}
</script>

<template>
  <g
    fill="none"
    stroke="var(--accent)"
    stroke-width="2"
    stroke-linejoin="round"
    stroke-linecap="round"
  >
    <rect
      v-if="feedback.isOverFrame && drawing.scene?.frame"
      v-bind="drawing.scene.frame"
      rx="14"
    />
    <rect
      v-if="feedback.ghost"
      v-bind="feedback.ghost"
      rx="8"
      fill="var(--accent)"
      fill-opacity="0.08"
      stroke-dasharray="5 5"
    />
    <polyline
      v-if="feedback.wire"
      :points="feedback.wire.route.map(({ x, y }) => `${x},${y}`).join(' ')"
      :stroke="`var(--${feedback.wire.tone})`"
    />
    <circle
      v-for="({ x, y }, index) in handles"
      :key="index"
      :cx="x"
      :cy="y"
      r="3.5"
      fill="var(--surface)"
      data-handle
    />
  </g>
</template>
