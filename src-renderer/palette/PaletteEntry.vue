<script setup lang="ts">
import { Hash, Play, Plus, Square, Type } from '@lucide/vue';
import { computed } from 'vue';
import { dragged } from './dragged';
import { draggedItem, type PaletteRow } from './palette-rows';

const ICONS = { component: Square, channel: Play, budget: Square, typedef: Type, constant: Hash };

const { row } = defineProps<{ row: Exclude<PaletteRow, { role: 'heading' }> }>();
const emit = defineEmits<{ add: [event: MouseEvent] }>();
const item = computed(() => draggedItem(row));

function startDrag({ dataTransfer }: DragEvent): void {
  dragged.value = item.value;
  // Not plain text, which the text pane would take in.
  dataTransfer!.setData('application/x-qrml-type', row.title);
  dataTransfer!.effectAllowed = 'copy';
}
</script>

<template>
  <div
    class="row entry"
    :class="row.role"
    role="option"
    :aria-label="row.title"
    :draggable="item !== undefined"
    @dragstart="startDrag"
    @dragend="dragged = undefined"
  >
    <Plus v-if="row.role === 'new'" :size="12" class="icon" />
    <component :is="ICONS[row.kind]" v-else :size="12" class="icon" :class="row.kind" />
    <span class="truncate spacer" :title="row.title">{{ row.title }}</span>
    <template v-if="row.role === 'type'">
      <span class="muted detail">{{ row.detail }}</span>
      <button
        v-if="item"
        class="add"
        tabindex="-1"
        :title="row.kind === 'component' ? 'Add to the diagram' : 'Add as a port'"
        @click.stop="emit('add', $event)"
        @dblclick.stop
      >
        <Plus :size="14" />
      </button>
    </template>
  </div>
</template>

<style scoped>
.entry {
  margin: 0 6px;
  cursor: default;
  user-select: none;
}

.entry.type[draggable='true'] {
  cursor: grab;
}

.entry.new {
  color: var(--text-muted);
  cursor: pointer;
}

.icon {
  flex: none;
}

.channel {
  fill: currentColor;
  color: var(--channel);
}

.budget {
  fill: currentColor;
  color: var(--budget);
}

.detail {
  font-size: var(--text-small);
  white-space: nowrap;
}

.add {
  display: none;
  margin-right: -4px;
  padding: 3px;
  border-radius: 4px;
  color: var(--text-muted);
}

.entry:hover .add {
  display: flex;
}

.add:hover {
  background: var(--accent-soft);
  color: var(--accent);
}
</style>
