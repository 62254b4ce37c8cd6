<script setup lang="ts">
import TimedDetail from './TimedDetail.vue';
import type { VerifyRow } from './verify-rows';

defineProps<{ row: VerifyRow }>();
</script>

<template>
  <section class="detail" aria-label="Result">
    <TimedDetail v-if="row.result.timed" :row />
    <p v-else>{{ row.result.summary }}</p>
  </section>
</template>

<style scoped>
.detail {
  display: flex;
  flex-direction: column;
  gap: 8px;
  padding: 10px 14px;
  overflow: hidden auto;
  user-select: text;
}
</style>
