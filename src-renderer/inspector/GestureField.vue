<script setup lang="ts">
import { ref, useTemplateRef, watch } from 'vue';
import type { Gesture } from '@core/edits/gesture';
import type { Site } from '@core/service/typing-context';
import { tryGesture } from '../editing/apply-gesture';
import CodeField from '../editor/CodeField.vue';

/** A line of QRML that is entered as a gesture. A refusal stays under it, with what was typed. */
const {
  value = '',
  prefix = '',
  placeholder = '',
  error = undefined,
  gesture,
} = defineProps<{
  label: string;
  site: Site;
  gesture: (text: string) => Gesture;
  value?: string;
  prefix?: string;
  placeholder?: string;
  /** Of the text as it stands in the model. */
  error?: string;
}>();
const field = useTemplateRef('field');
const refusal = ref<string>();
watch(() => value, forget);

function commit(text: string): void {
  refusal.value = tryGesture(gesture(text), { keepsSelection: true });
  if (!refusal.value) field.value?.reset();
}

function forget(): void {
  refusal.value = undefined;
}
</script>

<template>
  <div class="stack" @beforeinput="forget" @keydown.delete="forget">
    <CodeField
      ref="field"
      v-bind="{ value, site, label, prefix, placeholder }"
      :is-invalid="!!(refusal ?? error)"
      @commit="commit"
      @cancel="forget"
    />
    <p v-if="refusal ?? error" class="field-error" role="alert">{{ refusal ?? error }}</p>
  </div>
</template>
