<script setup lang="ts">
import BehaviorDetail from '../behavior/BehaviorDetail.vue';
import TimedDetail from './TimedDetail.vue';
import { useVerification } from './verification';
import type { VerifyRow } from './verify-rows';

defineProps<{ row: VerifyRow }>();
const verification = useVerification();
</script>

<template>
  <BehaviorDetail
    v-if="row.result.behavior"
    :result="row.result"
    :is-outdated="verification.isStale"
  />
  <section v-else class="detail" aria-label="Result">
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
