<script setup lang="ts">
import { useElementSize } from '@vueuse/core';
import { computed, useTemplateRef } from 'vue';
import type { Description } from '@core/diagram/describe';
import type { Point, Size } from '@core/diagram/geometry';

const OFFSET = 18;

const { at, room } = defineProps<{
  description: Description;
  at: Point;
  room: Size;
  isRefusal?: boolean;
  isStale?: boolean;
}>();
const { width, height } = useElementSize(useTemplateRef('card'), undefined, { box: 'border-box' });
const style = computed(() => {
  const below = at.y + OFFSET + height.value < room.height;
  return {
    left: `${Math.max(4, Math.min(at.x + OFFSET, room.width - width.value - 4))}px`,
    top: `${Math.max(4, below ? at.y + OFFSET : at.y - OFFSET - height.value)}px`,
  };
});
</script>

<template>
  <div ref="card" class="card hover" :class="{ refusal: isRefusal }" role="tooltip" :style="style">
    <p class="title">{{ description.title }}</p>
    <p v-if="description.detail" class="muted">{{ description.detail }}</p>
    <dl v-if="description.rows?.length" :class="{ stale: isStale }">
      <template v-for="[name, value] in description.rows" :key="name">
        <dt class="muted">{{ name }}</dt>
        <dd>{{ value }}</dd>
      </template>
    </dl>
  </div>
</template>

<style scoped>
.hover {
  position: absolute;
  z-index: 2;
  width: max-content;
  max-width: min(340px, 90%);
  padding: 7px 10px;
  border-radius: 8px;
  background: var(--surface-raised);
  box-shadow: var(--shadow-raised);
  font-size: var(--text-small);
  overflow-wrap: anywhere;
  pointer-events: none;
}

.title {
  font-weight: 600;
}

.refusal .title {
  color: var(--danger);
}

dl {
  display: grid;
  grid-template-columns: max-content auto;
  gap: 1px 16px;
  margin: 6px 0 0;
  padding-top: 6px;
  border-top: 1px solid var(--border);
}

dd {
  margin: 0;
  text-align: right;
}
</style>
