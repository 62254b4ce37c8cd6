<script setup lang="ts">
import { computed, onMounted, ref, useTemplateRef } from 'vue';
import type { MemberItem } from '@core/edits/item';
import type { Point } from '@core/diagram/geometry';
import { tryGesture } from '../editing/apply-gesture';
import { useNotices } from '../stores/notices';
import { useView } from '../stores/view';

const WIDTH = 170;

const { item, at, roomWidth } = defineProps<{ item: MemberItem; at: Point; roomWidth: number }>();
const emit = defineEmits<{ close: [] }>();
const field = useTemplateRef('field');
const name = ref(item.name);
const refusal = ref<string>();
const style = computed(() => ({
  left: `${Math.max(4, Math.min(at.x, roomWidth - WIDTH - 4))}px`,
  top: `${Math.max(4, at.y)}px`,
  width: `${WIDTH}px`,
}));
let isClosed = false;

onMounted(() => {
  field.value!.focus({ preventScroll: true });
  field.value!.select();
});

function rename(): string | undefined {
  const wanted = name.value.trim();
  return wanted === item.name ? undefined : tryGesture({ kind: 'rename', item, name: wanted });
}

function enter(): void {
  refusal.value = rename();
  if (!refusal.value) close();
}

function close(): void {
  isClosed = true;
  void useView().focus('canvas');
  emit('close');
}

function leave(): void {
  if (isClosed) return;
  isClosed = true;
  const refused = rename();
  if (refused) useNotices().show(refused);
  emit('close');
}
</script>

<template>
  <div class="name" :style="style">
    <input
      ref="field"
      v-model="name"
      class="field"
      spellcheck="false"
      aria-label="New name"
      :aria-invalid="refusal !== undefined"
      @input="refusal = undefined"
      @keydown.enter.prevent="$event.isComposing || enter()"
      @keydown.escape.prevent="close"
      @blur="leave"
    />
    <p v-if="refusal" class="card field-error" role="alert">{{ refusal }}</p>
  </div>
</template>

<style scoped>
.name {
  position: absolute;
  z-index: 1;
}

.field {
  box-shadow: var(--shadow-raised);
  font-weight: 650;
}

p {
  margin-top: 4px;
  padding: 4px 8px;
  border-radius: var(--radius);
  overflow-wrap: anywhere;
}
</style>
