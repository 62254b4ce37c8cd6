<script setup lang="ts">
const KEY_STEP = 24;

/** `grows` is the direction in which dragging enlarges the pane. */
const { grows, label } = defineProps<{ grows: 'left' | 'right' | 'up'; label: string }>();
const size = defineModel<number>({ required: true });
const emit = defineEmits<{ reset: [] }>();
let sizeAtZero = 0;

function along({ clientX, clientY }: PointerEvent): number {
  return { left: -clientX, right: clientX, up: -clientY }[grows];
}

function grab(event: PointerEvent): void {
  (event.target as Element).setPointerCapture(event.pointerId);
  sizeAtZero = size.value - along(event);
}

function drag(event: PointerEvent): void {
  const isHeld = (event.target as Element).hasPointerCapture(event.pointerId);
  if (isHeld) size.value = sizeAtZero + along(event);
}

function nudge({ key }: KeyboardEvent): void {
  size.value += key.toLowerCase() === `arrow${grows}` ? KEY_STEP : -KEY_STEP;
}
</script>

<template>
  <div
    class="handle"
    :class="grows"
    role="separator"
    tabindex="0"
    :aria-label="label"
    :aria-orientation="grows === 'up' ? 'horizontal' : 'vertical'"
    :aria-valuenow="Math.round(size)"
    @pointerdown.prevent="grab"
    @pointermove="drag"
    @dblclick="emit('reset')"
    @keydown.up.down.left.right.prevent="nudge"
  />
</template>

<style scoped>
.handle {
  position: relative;
  z-index: 5;
  background: var(--border);
  cursor: col-resize;
  touch-action: none;
}

.handle.up {
  cursor: row-resize;
}

.handle::after {
  position: absolute;
  inset: 0 -3px;
  content: '';
}

.handle.up::after {
  inset: -3px 0;
}

.handle:hover,
.handle:focus-visible {
  outline: 1px solid var(--accent);
  outline-offset: 0;
  background: var(--accent);
}
</style>
