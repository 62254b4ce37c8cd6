<script setup lang="ts">
import { watchDebounced } from '@vueuse/core';
import { computed } from 'vue';
import '../explore/tables.css';
import { growResultsWhen } from '../shell/pane-sizes';
import { useModel } from '../stores/model';
import { useSelection } from '../stores/selection';
import ResultDetail from './ResultDetail.vue';
import ResultList from './ResultList.vue';
import { useVerification } from './verification';
import VerifyBar from './VerifyBar.vue';

const RERUN_DELAY_MS = 300;

const verification = useVerification();
const compiled = useModel();
const selection = useSelection();

const idleText = computed(() => {
  const { shown, running, isStale } = verification;
  if (compiled.hasErrors) return 'Fix the errors in the model first.';
  if (running || !shown || isStale || shown.verdict === 'invalid') return '';
  if (shown.verdict === 'fails')
    return 'The design is inconsistent, so there is nothing to verify.';
  return shown.verdict === 'holds'
    ? 'This root has no requirements and no behaviour. Give a channel a signal, then add a requirement over it.'
    : '';
});

growResultsWhen(() => verification.rows.length > 0);
watchDebounced(() => verification.question, verification.follow, {
  debounce: RERUN_DELAY_MS,
  immediate: true,
});
</script>

<template>
  <VerifyBar />
  <div v-if="verification.picked" class="results" :class="{ stale: verification.isStale }">
    <ResultList />
    <ResultDetail :key="verification.picked.key" :row="verification.picked" />
  </div>
  <p v-else class="empty-state">{{ idleText }}</p>
  <div v-if="!verification.isStale && verification.shown?.diagnostics.length" class="notes">
    <p
      v-for="(diagnostic, at) in verification.shown.diagnostics"
      :key="at"
      class="panel-note"
      :class="diagnostic.severity === 'error' ? 'danger' : 'warning'"
    >
      {{ diagnostic.message }}
      <button @click="selection.reveal(diagnostic)">Show</button>
    </p>
  </div>
</template>

<style scoped>
.results {
  display: grid;
  flex: 1;
  grid-template: minmax(0, 1fr) / minmax(228px, 30%) minmax(0, 1fr);
  min-height: 0;
}

.notes {
  flex: none;
  max-height: 30%;
  overflow-y: auto;
}
</style>
