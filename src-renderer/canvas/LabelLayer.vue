<script setup lang="ts">
import { computed } from 'vue';
import { holds, type Rect } from '@core/diagram/geometry';
import { junctionsOf, type Annotations } from '@core/diagram/labels';
import { nameRooms } from '@core/diagram/name-room';
import type { Scene } from '@core/diagram/scene';
import { steady } from '../workspace/steady';
import MarkList from './MarkList.vue';
import PortLabel from './PortLabel.vue';

const { scene, annotations, near } = defineProps<{
  scene: Scene;
  annotations: Annotations;
  near: Rect;
}>();
const shown = computed(() => [...scene.ports].filter(([, point]) => holds(near, point)));
const rooms = computed(() => nameRooms(scene));
const junctions = steady(() => junctionsOf(scene, annotations));
</script>

<template>
  <g>
    <MarkList :marks="junctions" />
    <g class="lettering">
      <PortLabel
        v-for="[id, point] in shown"
        :key="id"
        :port="scene.diagram.ports.get(id)!"
        :point="point"
        :annotations="annotations"
        :name-room="rooms.get(id)"
        :route="scene.routes.get(annotations.values.get(id)?.wire ?? '')"
      />
    </g>
  </g>
</template>

<style scoped>
/* An outline in the canvas's colour keeps a label readable where a wire passes under it. */
.lettering {
  stroke: var(--canvas);
  stroke-width: 3;
  stroke-linejoin: round;
  paint-order: stroke;
}
</style>
