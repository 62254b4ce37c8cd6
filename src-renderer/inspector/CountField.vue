<script setup lang="ts">
import type { Gesture } from '@core/edits/gesture';
import GestureField from './GestureField.vue';

defineProps<{ value: string; gesture: (size: string) => Gesture }>();
</script>

<template>
  <span class="times muted">Count</span>
  <GestureField
    class="count"
    label="Count"
    prefix="const c = "
    placeholder="1"
    :site="{}"
    v-bind="{ value, gesture }"
  />
</template>

<style scoped>
.inspector-form .line > .times {
  flex: none;
  margin: 0 2px 0 6px;
  line-height: 30px;
}

.inspector-form .line > .count {
  flex: 0 1 28%;
}
</style>
