<script setup lang="ts">
import { computed } from 'vue';
import type { Steps } from '@core/edits/plan-edit';
import { applyGesture } from '../editing/apply-gesture';

const { value, options, gesture } = defineProps<{
  label: string;
  value: string;
  options: readonly (string | readonly [value: string, title: string])[];
  gesture: (value: string) => Steps;
}>();

const entries = computed(() => {
  const given = options.map((option) => (typeof option === 'string' ? [option, option] : option));
  return given.some(([known]) => known === value) ? given : [[value, value], ...given];
});

function choose({ target }: Event): void {
  const select = target as HTMLSelectElement;
  if (!applyGesture(gesture(select.value), { keepsSelection: true })) select.value = value;
}
</script>

<template>
  <select class="field truncate" :aria-label="label" :value="value" @change="choose">
    <option v-for="[option, title] in entries" :key="option" :value="option">{{ title }}</option>
  </select>
</template>
