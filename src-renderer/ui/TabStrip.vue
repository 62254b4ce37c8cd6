<script setup lang="ts">
import { ChevronsRight } from '@lucide/vue';
import { useMutationObserver, useResizeObserver } from '@vueuse/core';
import { ref, useTemplateRef } from 'vue';
import { usePopupMenu } from '../stores/popup-menu';

/** A row of tabs that keeps the open one in view. Where they do not all fit, a menu lists them. */
const { label } = defineProps<{ label: string }>();
const strip = useTemplateRef('strip');
const isCut = ref(false);

useResizeObserver(strip, update);
useMutationObserver(strip, update, {
  subtree: true,
  childList: true,
  characterData: true,
  attributeFilter: ['aria-selected'],
});

function tabs(): HTMLElement[] {
  return [...strip.value!.querySelectorAll<HTMLElement>('[role=tab]')];
}

function isOpen(tab: HTMLElement): boolean {
  return tab.ariaSelected === 'true';
}

function update(): void {
  if (!strip.value) return;
  isCut.value = strip.value.scrollWidth > strip.value.clientWidth;
  if (isCut.value) tabs().find(isOpen)?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
}

function step(by: number): void {
  const all = tabs();
  const next = all.at((all.findIndex(isOpen) + by) % all.length)!;
  next.click();
  next.focus();
}

function offerAll({ currentTarget }: MouseEvent): void {
  const entries = tabs().map((tab) => ({
    title: tab.textContent.trim(),
    isChecked: isOpen(tab),
    run: () => tab.click(),
  }));
  usePopupMenu().open(currentTarget as Element, [entries]);
}
</script>

<template>
  <div class="tab-strip">
    <div
      ref="strip"
      role="tablist"
      :aria-label="label"
      @wheel.passive="strip!.scrollLeft += $event.deltaY"
      @keydown.left.prevent="step(-1)"
      @keydown.right.prevent="step(1)"
    >
      <slot />
    </div>
    <button v-if="isCut" class="tab" title="All tabs" aria-haspopup="menu" @click="offerAll">
      <ChevronsRight :size="15" />
    </button>
  </div>
</template>

<style scoped>
.tab-strip {
  display: flex;
  align-self: stretch;
  min-width: 0;
}

[role='tablist'] {
  display: flex;
  gap: 16px;
  overflow-x: auto;
  scrollbar-width: none;
}

[role='tablist'] + .tab {
  margin: 8px 0 8px 6px;
  padding-left: 8px;
  border-left: 1px solid var(--border);
}
</style>
