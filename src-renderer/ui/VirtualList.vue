<script setup lang="ts" generic="Item">
import { useVirtualizer } from '@tanstack/vue-virtual';
import { computed, useId, useTemplateRef, watch } from 'vue';

/** Draws only the rows on view. The arrow keys move `active`; Enter or a double click opens it. */
const { items, rowHeight } = defineProps<{ items: readonly Item[]; rowHeight: number }>();
const active = defineModel<number>('active', { default: -1 });
const emit = defineEmits<{ pick: [item: Item]; open: [item: Item] }>();
defineSlots<{ default(row: { item: Item; index: number; id: string }): unknown }>();

const id = useId();
const scroller = useTemplateRef('scroller');
const virtualizer = useVirtualizer(
  computed(() => ({
    count: items.length,
    getScrollElement: () => scroller.value,
    estimateSize: () => rowHeight,
    overscan: 6,
  })),
);
watch(active, (index) => index >= 0 && virtualizer.value.scrollToIndex(index), { flush: 'post' });

function pick(index: number): void {
  const inside = Math.max(0, Math.min(items.length - 1, index));
  active.value = inside;
  if (items.length > 0) emit('pick', items[inside]!);
}

function navigate(event: KeyboardEvent): void {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const page = Math.floor(scroller.value!.clientHeight / rowHeight);
  const moves = { ArrowDown: 1, ArrowUp: -1, PageDown: page, PageUp: -page };
  const move = { ...moves, Home: -Infinity, End: Infinity }[event.key];
  if (move !== undefined) pick(active.value + move);
  else if (event.key === 'Enter' && items[active.value]) emit('open', items[active.value]!);
  else return;
  event.preventDefault();
}
</script>

<template>
  <div
    ref="scroller"
    class="list"
    tabindex="0"
    data-focus
    :aria-activedescendant="active < 0 ? undefined : `${id}-${active}`"
    @keydown.self="navigate"
  >
    <div role="presentation" :style="{ height: `${virtualizer.getTotalSize()}px` }">
      <div
        v-for="{ index, start } in virtualizer.getVirtualItems()"
        :key="index"
        role="presentation"
        class="slot"
        :class="{ active: index === active }"
        :style="`top: ${start}px; height: ${rowHeight}px`"
        @click="pick(index)"
        @dblclick="emit('open', items[index]!)"
      >
        <slot
          v-if="index < items.length"
          :id="`${id}-${index}`"
          :item="items[index]!"
          :index="index"
        />
      </div>
    </div>
  </div>
</template>

<style scoped>
.list {
  flex: 1;
  min-height: 0;
  overflow: hidden auto;
}

.list > div {
  position: relative;
}

.slot {
  position: absolute;
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  width: 100%;
}

.list:focus-visible:has(.active) {
  outline: none;
}

.list:focus-visible .active > :deep(*) {
  outline: 1px solid var(--accent);
  outline-offset: -1px;
}
</style>
