<script setup lang="ts">
import { defaultKeymap } from '@codemirror/commands';
import { EditorView, keymap, lineNumbers } from '@codemirror/view';
import { onMounted, onUnmounted, useTemplateRef } from 'vue';
import { useWorkspace } from '../stores/workspace';

const workspace = useWorkspace();
const parent = useTemplateRef('parent');
const editor = new EditorView({
  doc: workspace.files.get(workspace.entry)!.text,
  extensions: [
    lineNumbers(),
    keymap.of(defaultKeymap),
    EditorView.theme({ '&': { height: '100%' } }),
    EditorView.contentAttributes.of({ 'data-focus': '' }),
  ],
  dispatchTransactions(transactions, view) {
    view.update(transactions);
    for (const { changes } of transactions) workspace.type(workspace.entry, changes);
  },
});

workspace.onTextChange(({ file, changes, cause }) => {
  if (file !== workspace.entry || cause === 'typing') return;
  editor.update([editor.state.update({ changes })]);
});
onMounted(() => parent.value!.append(editor.dom));
onUnmounted(() => editor.destroy());
</script>

<template>
  <div ref="parent" style="height: 100%" />
</template>
