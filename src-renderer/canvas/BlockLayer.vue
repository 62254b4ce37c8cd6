<script setup lang="ts">
import { computed } from 'vue';
import { frameNameAt } from '@core/diagram/frame';
import { overlaps, type Rect } from '@core/diagram/geometry';
import type { Scene } from '@core/diagram/scene';
import BlockFace from './BlockFace.vue';

const { scene, near } = defineProps<{ scene: Scene; near: Rect; isDistant: boolean }>();
const shown = computed(() => [...scene.blocks].filter(([, rect]) => overlaps(near, rect)));
</script>

<template>
  <g>
    <g v-if="scene.frame">
      <rect class="frame" v-bind="scene.frame" rx="14" data-frame />
      <text v-bind="frameNameAt(scene.frame)" font-size="12" fill="var(--text-muted)">
        <tspan font-weight="650">{{ scene.diagram.component.name }}</tspan>
      </text>
    </g>
    <BlockFace
      v-for="[id, rect] in shown"
      :key="id"
      :block="scene.diagram.blocks.get(id)!"
      :rect="rect"
      :is-distant="isDistant"
    />
  </g>
</template>

<style scoped>
.frame {
  fill: var(--surface);
  fill-opacity: 0.45;
  stroke: var(--border-strong);
  stroke-width: 1.5;
}
</style>
