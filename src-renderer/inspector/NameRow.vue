<script setup lang="ts">
import { ref, watch } from 'vue';
import { tryGesture } from '../editing/apply-gesture';
import type { NamedItem } from '../editing/selection-actions';

const { item } = defineProps<{ item: NamedItem }>();
const typed = ref(item.name);
const refusal = ref<string>();
watch(() => JSON.stringify(item), reset);

function commit(): void {
  if (typed.value !== item.name)
    refusal.value = tryGesture({ kind: 'rename', item, name: typed.value });
}

function reset(): void {
  typed.value = item.name;
  refusal.value = undefined;
}
</script>

<template>
  <span class="label">Name</span>
  <div class="stack">
    <input
      v-model.trim="typed"
      class="field"
      aria-label="Name"
      data-focus
      spellcheck="false"
      :aria-invalid="!!refusal"
      @input="refusal = undefined"
      @change="commit"
      @keydown.esc="reset"
    />
    <p v-if="refusal" class="field-error" role="alert">{{ refusal }}</p>
  </div>
</template>
