<script setup lang="ts">
import { computed } from 'vue';
import { locationsOfParts } from '@core/behavior/view/occupancy';
import { HEADER_HEIGHT, PADDING } from '@core/diagram/block-shape';
import { textWidth, truncate } from '@core/diagram/text-width';
import { useDrawing } from '../canvas/drawing';
import { useLevel } from '../stores/level';
import { useMachines } from './machines';
import { useShownRun } from './playback';

const TAG_HEIGHT = 20;

const drawing = useDrawing();
const level = useLevel();
const machines = useMachines();
const run = useShownRun();

/** Inside a block that has nothing else to show, and otherwise above it. */
const tags = computed(() => {
  const { scene } = drawing;
  if (!run.playback || !scene || machines.isShown) return [];
  const locations = locationsOfParts(run.playback.moment, level.path);
  return [...scene.blocks].flatMap(([id, { x, y, width }]) => {
    if (!locations.has(id)) return [];
    const label = truncate(locations.get(id)!, 11, width - 2 * PADDING - 4);
    const own = textWidth(label, 11) + 16;
    const isEmpty = scene.diagram.blocks.get(id)!.rows.length === 0;
    const at = isEmpty ? `${x + 8} ${y + HEADER_HEIGHT + 9}` : `${x + width - own - 8} ${y - 13}`;
    return { id, label, at, width: own };
  });
});
</script>

<template>
  <g
    v-for="{ id, label, at, width } in tags"
    :key="id"
    :transform="`translate(${at})`"
    :data-located="id"
  >
    <rect rx="10" :width :height="TAG_HEIGHT" fill="var(--accent-soft)" stroke="var(--accent)" />
    <text :x="width / 2" y="14" text-anchor="middle" font-size="11" fill="var(--accent)">{{
      label
    }}</text>
  </g>
</template>
