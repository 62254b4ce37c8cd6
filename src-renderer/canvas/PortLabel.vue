<script setup lang="ts">
import type { Port } from '@core/diagram/diagram';
import type { Point } from '@core/diagram/geometry';
import { portLabels, type Annotations } from '@core/diagram/labels';
import type { Route } from '@core/diagram/route-wire';
import { steady } from '../workspace/steady';
import MarkList from './MarkList.vue';

const {
  port,
  annotations,
  route = undefined,
  nameRoom = undefined,
} = defineProps<{
  port: Port;
  point: Point;
  annotations: Annotations;
  route?: Route;
  nameRoom?: number;
}>();
const marks = steady(() => portLabels(port, annotations, route, nameRoom));
</script>

<template>
  <g :transform="`translate(${point.x} ${point.y})`" :data-port="port.id">
    <MarkList :marks="marks" />
  </g>
</template>
