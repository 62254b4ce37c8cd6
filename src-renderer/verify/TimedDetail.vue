<script setup lang="ts">
import { computed } from 'vue';
import RequirementQuote from './RequirementQuote.vue';
import SignalWaveform from './SignalWaveform.vue';
import type { VerifyRow } from './verify-rows';

const { row } = defineProps<{ row: VerifyRow }>();

/** The result's own sentence names its first conflict, which need not be this requirement's. */
const summary = computed(() => {
  const { subject, result, verdict, conflicts } = row;
  if (!subject || result.kind === 'vacuity') return result.summary;
  if (verdict === undefined) return 'It is checked once the requirements as a whole can be met.';
  if (conflicts.length === 0) return result.summary;
  return result.kind === 'timing'
    ? 'It takes part in a dead end.'
    : 'It takes part in a contradiction.';
});
const timeline = computed(() => {
  const whole = row.result.timed!.timeline;
  const { subject } = row;
  if (!whole || !subject) return whole;
  const waves = whole.waves.map((wave) => ({
    ...wave,
    isInvolved: subject.signals.includes(wave.signal),
  }));
  return { ...whole, waves };
});
const isQuotedBelow = computed(() =>
  row.conflicts.some(({ involved }) =>
    involved.some(
      ({ name, instance }) => name === row.subject?.name && instance === row.subject.instance,
    ),
  ),
);
</script>

<template>
  <p class="summary">{{ summary }}</p>
  <RequirementQuote v-if="row.subject && !isQuotedBelow" :requirement="row.subject" />
  <SignalWaveform v-if="timeline" :timeline />
  <template v-for="(conflict, at) in row.conflicts" :key="at">
    <hr v-if="at > 0" />
    <SignalWaveform v-if="conflict.timeline" :timeline="conflict.timeline" />
    <RequirementQuote v-for="(requirement, index) in conflict.involved" :key="index" :requirement />
    <p v-if="!conflict.isMinimal" class="muted">
      A part of this set may be enough for the conflict.
    </p>
  </template>
</template>

<style scoped>
.summary {
  font-weight: 550;
}

hr {
  width: 100%;
  margin: 4px 0;
  border: 0;
  border-top: 1px solid var(--border);
}
</style>
