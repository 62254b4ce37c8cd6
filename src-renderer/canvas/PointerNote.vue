<script setup lang="ts">
import { useElementSize, useEventListener } from '@vueuse/core';
import { computed, shallowRef, useTemplateRef } from 'vue';
import type { Feedback } from './feedback';

const OFFSET = 18;

const { area, note = undefined } = defineProps<{
  note?: Feedback['hint'];
  area: HTMLElement;
  isStale: boolean;
}>();
const { width, height } = useElementSize(useTemplateRef('card'), undefined, { box: 'border-box' });
const pointer = shallowRef({ clientX: 0, clientY: 0 });
useEventListener(area, ['mousemove', 'dragover'], (event) => (pointer.value = event));

const style = computed(() => {
  const room = area.getBoundingClientRect();
  const [x, y] = [pointer.value.clientX - room.left, pointer.value.clientY - room.top];
  const fitsBelow = y + OFFSET + height.value < room.height;
  return {
    left: `${Math.max(4, Math.min(x + OFFSET, room.width - width.value - 4))}px`,
    top: `${Math.max(4, fitsBelow ? y + OFFSET : y - OFFSET - height.value)}px`,
  };
});
</script>

<template>
  <div
    v-if="note"
    ref="card"
    class="card hover"
    :class="{ refusal: note.isRefusal }"
    role="tooltip"
    :style="style"
  >
    <p class="title">{{ note.title }}</p>
    <p v-if="note.detail" class="muted">{{ note.detail }}</p>
    <dl v-if="note.rows?.length" :class="{ stale: isStale }">
      <template v-for="[name, value] in note.rows" :key="name">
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
