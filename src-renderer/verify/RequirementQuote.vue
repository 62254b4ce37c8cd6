<script setup lang="ts">
import { computed } from 'vue';
import type { Involved } from '@core/contract/verify';
import { joinPath } from '@core/model/expression';
import { sourceText } from '@core/verify/captions';
import { inEnglish } from '@core/verify/english';
import { useSelection } from '../stores/selection';
import { useVerification } from './verification';

const { requirement } = defineProps<{ requirement: Involved }>();
const verification = useVerification();
const selection = useSelection();
const source = computed(() => sourceText(verification.shown!.compilation, requirement.location));
</script>

<template>
  <p>
    <button
      class="name"
      :title="source"
      :disabled="verification.isStale"
      @click="selection.reveal(requirement.location)"
    >
      {{ joinPath(requirement.instance, requirement.name) }}
    </button>
    <span class="muted">{{ inEnglish(source) ?? source }}</span>
  </p>
</template>

<style scoped>
.name {
  margin-right: 8px;
  color: var(--accent);
  font-weight: 550;
}

.name:hover {
  text-decoration: underline;
}
</style>
