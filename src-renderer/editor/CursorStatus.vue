<script setup lang="ts">
import { ref, watch } from 'vue';
import { useView } from '../stores/view';
import type { TextEditor } from './text-editor';

const { editor } = defineProps<{ editor: TextEditor }>();
const panes = useView();
const place = ref('');

editor.onUpdate(describe);
watch(editor.file, describe, { immediate: true });

function describe(): void {
  const { doc, selection } = editor.view.state;
  const line = doc.lineAt(selection.main.head);
  place.value = `Line ${line.number}, column ${selection.main.head - line.from + 1}`;
}
</script>

<template>
  <span v-if="panes.mode !== 'diagram'">{{ place }}</span>
</template>

<style scoped>
span {
  font-variant-numeric: tabular-nums;
}
</style>
