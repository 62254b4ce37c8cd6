<script setup lang="ts">
import { ChevronDown } from '@lucide/vue';
import { computed } from 'vue';
import { useLevel } from '../stores/level';
import { usePopupMenu } from '../stores/popup-menu';

const level = useLevel();
const popup = usePopupMenu();
const choices = computed(() => [...new Set(level.root && [...level.roots, level.root])]);

function offerRoots({ currentTarget }: MouseEvent): void {
  const entries = choices.value.map(({ name, isSystem }) => ({
    title: name,
    detail: isSystem ? 'system' : 'on its own',
    isChecked: name === level.root?.name,
    run: () => level.openRoot(name),
  }));
  popup.open(currentTarget as Element, [entries]);
}
</script>

<template>
  <button
    v-if="choices.length > 1"
    class="button quiet root"
    title="Choose what is checked"
    aria-haspopup="menu"
    @click="offerRoots"
  >
    Root
    <span class="name truncate"
      >{{ level.root!.name }}{{ level.root!.isSystem ? '' : ' on its own' }}</span
    >
    <ChevronDown :size="14" />
  </button>
</template>

<style scoped>
.root {
  flex-shrink: 30;
  min-width: 110px;
  max-width: 220px;
}

.name {
  color: var(--text);
}
</style>
