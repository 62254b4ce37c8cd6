<script setup lang="ts">
import { Minus, Plus } from '@lucide/vue';
import CommandButton from '../ui/CommandButton.vue';

defineProps<{ zoom: number }>();
</script>

<template>
  <div class="card controls" role="toolbar" aria-label="View">
    <CommandButton command="diagram.tidy">Tidy</CommandButton>
    <CommandButton command="diagram.fit">Fit</CommandButton>
    <CommandButton command="diagram.zoomOut" :icon="Minus" />
    <CommandButton command="diagram.actualSize" class="zoom"
      >{{ Math.round(zoom * 100) }}%</CommandButton
    >
    <CommandButton command="diagram.zoomIn" :icon="Plus" />
  </div>
</template>

<style scoped>
.controls {
  display: flex;
  flex: none;
  padding: 1px;
  border-radius: 8px;
  box-shadow: var(--shadow);
  font-size: var(--text-small);
  pointer-events: auto;
}

.zoom.button {
  width: 40px;
  padding: 0;
}
</style>
