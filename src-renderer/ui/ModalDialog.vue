<script setup lang="ts">
import { DialogContent, DialogOverlay, DialogPortal, DialogRoot, DialogTitle } from 'reka-ui';
import { onUnmounted } from 'vue';

const { title, width = 440 } = defineProps<{ title: string; width?: number; isBare?: boolean }>();
const emit = defineEmits<{ cancel: []; submit: [] }>();

const opener = document.activeElement as HTMLElement | null;
onUnmounted(() => opener?.focus({ preventScroll: true }));

function focusFirst(event: Event): void {
  const first = (event.target as Element).querySelector<HTMLInputElement>('[data-focus]');
  if (!first) return;
  event.preventDefault();
  first.focus();
  first.select?.();
}
</script>

<template>
  <DialogRoot open @update:open="emit('cancel')">
    <DialogPortal>
      <DialogOverlay class="backdrop">
        <DialogContent
          class="dialog"
          :class="{ bare: isBare }"
          :style="{ width: `${width}px` }"
          :aria-describedby="undefined"
          @open-auto-focus="focusFirst"
          @close-auto-focus.prevent
        >
          <form @submit.prevent="emit('submit')">
            <DialogTitle v-show="!isBare" class="title">{{ title }}</DialogTitle>
            <slot />
            <div v-if="$slots.buttons" class="buttons"><slot name="buttons" /></div>
          </form>
        </DialogContent>
      </DialogOverlay>
    </DialogPortal>
  </DialogRoot>
</template>

<style scoped>
.backdrop {
  position: fixed;
  z-index: 20;
  inset: 0;
  display: flex;
  align-items: flex-start;
  justify-content: center;
  padding: 12vh 16px 24px;
  background: var(--backdrop);
}

.dialog {
  max-width: 100%;
  max-height: 100%;
  padding: 20px;
  overflow-y: auto;
  border: 1px solid var(--border);
  border-radius: 12px;
  background: var(--surface-raised);
  box-shadow: var(--shadow-raised);
  overflow-wrap: anywhere;
}

.dialog.bare {
  padding: 0;
}

form {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 12px;
}

.title {
  font-size: 15px;
  font-weight: 650;
}

.buttons {
  display: flex;
  justify-content: flex-end;
  gap: 8px;
  margin-top: 8px;
}
</style>
