<script setup lang="ts">
import { computed } from 'vue';
import type { Gesture } from '@core/edits/gesture';
import GestureSelect from './GestureSelect.vue';

/** What a link demands of a field. An enumeration's own order is edited with its type. */
const { value, mayAdd } = defineProps<{
  label: string;
  value: string;
  mayAdd: boolean;
  gesture: (ordering: string) => Gesture;
}>();
const options = computed((): [string, string][] => [
  ...(value === 'chains' ? [['chains', 'As listed'] as [string, string]] : []),
  ...(mayAdd ? [['additive', 'Adds up'] as [string, string]] : []),
  ['', 'Must be equal'],
  ['ordered by <=', 'More is better'],
  ['ordered by >=', 'Less is better'],
]);
</script>

<template>
  <GestureSelect
    v-bind="{ label, value, options, gesture }"
    title="How a link compares the consumer’s value with the provider’s"
  />
</template>
