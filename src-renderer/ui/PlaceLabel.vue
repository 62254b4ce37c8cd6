<script setup lang="ts">
import { computed } from 'vue';
import { nameOf } from '@core/contract/file-id';
import { useWorkspace } from '../stores/workspace';

/** The line of a place in the text, and its file where there are several. */
const { file, from } = defineProps<{ file: string; from: number }>();
const workspace = useWorkspace();
const line = computed(() => {
  const text = workspace.files.get(file)?.text;
  return text?.lineAt(Math.min(from, text.length)).number ?? 1;
});
</script>

<template>
  <span class="muted place" :title="file">
    <template v-if="workspace.files.size > 1">
      <span class="truncate">{{ nameOf(file) }}</span>:{{ line }}
    </template>
    <template v-else>line {{ line }}</template>
  </span>
</template>

<style scoped>
.place {
  display: flex;
  flex: none;
  max-width: 25%;
  margin-left: auto;
  font-size: var(--text-small);
  white-space: nowrap;
}
</style>
