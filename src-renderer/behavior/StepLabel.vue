<script setup lang="ts">
import { computed } from 'vue';
import { parentOf, stepsOf } from '@core/contract/instance-path';

/** The event comes before its instance, so that a narrow list cuts off what matters least. */
const { label } = defineProps<{ label: string }>();
const owner = computed(() => stepsOf(parentOf(label)).at(-1));
</script>

<template>
  <span class="truncate">
    {{ stepsOf(label).at(-1) }} <small v-if="owner">{{ owner }}</small>
  </span>
</template>

<style scoped>
small {
  font-weight: 400;
}
</style>
