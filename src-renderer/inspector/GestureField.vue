<script setup lang="ts">
import { ref, useTemplateRef, watch } from 'vue';
import type { Steps } from '@core/edits/plan-edit';
import type { Site } from '@core/service/typing-context';
import { tryGesture } from '../editing/apply-gesture';
import CodeField from '../editor/CodeField.vue';

/** A line of QRML that is entered as a gesture. A refusal stays under it, with what was typed. */
const {
  label,
  value = '',
  prefix = '',
  placeholder = '',
  error = undefined,
  gesture,
} = defineProps<{
  label: string;
  site: Site;
  gesture: (text: string) => Steps;
  value?: string;
  prefix?: string;
  placeholder?: string;
  /** Of the text as it stands in the model. */
  error?: string;
}>();
const field = useTemplateRef('field');
const message = useTemplateRef('message');
const refusal = ref<string>();
watch([() => value, () => label], forget);
watch(message, (shown) => refusal.value && shown?.scrollIntoView({ block: 'nearest' }));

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
    <p v-if="refusal ?? error" ref="message" class="field-error" role="alert">
      {{ refusal ?? error }}
    </p>
  </div>
</template>
