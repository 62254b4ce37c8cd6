<script setup lang="ts">
import { EditorState } from '@codemirror/state';
import { EditorView, placeholder as showPlaceholder } from '@codemirror/view';
import { onMounted, onUnmounted, useTemplateRef, watch } from 'vue';
import type { Site } from '@core/service/typing-context';
import { codeFieldExtensions } from './code-field';
import './editor.css';

const {
  value,
  site,
  label,
  prefix = '',
  placeholder = '',
  isInvalid,
} = defineProps<{
  value: string;
  site: Site;
  label: string;
  /** The text that stands before the field in its statement, such as `property p : `. */
  prefix?: string;
  placeholder?: string;
  isInvalid?: boolean;
}>();
const emit = defineEmits<{ commit: [text: string]; cancel: []; edit: [text: string]; enter: [] }>();
const parent = useTemplateRef('parent');
/** Leaving the field does not enter again what Enter has just entered. */
let entered: EditorState['doc'] | undefined;

const extensions = codeFieldExtensions({
  site: () => site,
  prefix: () => prefix,
  commit,
  cancel,
  enter: () => emit('enter'),
});
const view = new EditorView({ state: freshState() });
onMounted(() => parent.value!.append(view.dom));
onUnmounted(() => view.destroy());
watch(() => [value, label, placeholder].join('\n'), reset);
defineExpose({ focus, reset });

function freshState(): EditorState {
  const attributes = { 'aria-label': label, 'aria-multiline': 'false' };
  return EditorState.create({
    doc: value,
    selection: { anchor: value.length },
    extensions: [
      extensions,
      showPlaceholder(placeholder),
      EditorView.updateListener.of(
        ({ docChanged, state }) => docChanged && emit('edit', state.doc.toString()),
      ),
      EditorView.contentAttributes.of(attributes),
    ],
  });
}

function commit(): void {
  const { doc } = view.state;
  const text = doc.toString().trim();
  if (text === value || doc === entered) return;
  entered = doc;
  emit('commit', text);
}

function cancel(): void {
  reset();
  emit('cancel');
}

function reset(): void {
  view.setState(freshState());
}

function focus(): void {
  view.focus();
}
</script>

<template>
  <div ref="parent" class="field code code-field" :aria-invalid="isInvalid" />
</template>
