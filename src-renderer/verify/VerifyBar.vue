<script setup lang="ts">
import { LoaderCircle, Plus } from '@lucide/vue';
import { computed } from 'vue';
import { tallyText } from '@core/verify/captions';
import { useCheck } from '../stores/check';
import { useDialogs } from '../stores/dialogs';
import { useLevel } from '../stores/level';
import { useVerification } from './verification';

const verification = useVerification();
const check = useCheck();
const level = useLevel();
const dialogs = useDialogs();

const summary = computed(() => {
  const { shown, running, stage, failure, isStale } = verification;
  if (running) return `${stage}…`;
  if (failure || !shown) return failure;
  if (isStale) return 'Out of date';
  return [tallyText(shown.results), shown.verdict === 'unknown' && shown.remark]
    .filter(Boolean)
    .join('; ');
});
const isOpen = computed(
  () => verification.isStale || verification.failure || verification.shown?.verdict === 'unknown',
);
</script>

<template>
  <div class="pane-bar bar">
    <LoaderCircle v-if="verification.running" class="spin muted" :size="14" />
    <span class="muted truncate summary" role="status">{{ summary }}</span>
    <button
      class="button quiet"
      :disabled="!level.component"
      @click="dialogs.show({ kind: 'requirement' })"
    >
      <Plus :size="13" /> Requirement
    </button>
    <button v-if="verification.running" class="button" @click="verification.cancel()">
      Cancel
    </button>
    <button
      v-else-if="isOpen"
      class="button primary"
      :disabled="!check.canRun"
      @click="verification.run()"
    >
      Verify
    </button>
  </div>
</template>

<style scoped>
.bar {
  gap: 6px;
  padding-right: 8px;
}

.summary {
  flex: 1;
  font-variant-numeric: tabular-nums;
}
</style>
