<script setup lang="ts">
import { X } from '@lucide/vue';
import { computed, ref } from 'vue';
import { useConflict } from './conflict-store';

const store = useConflict();
const showsAll = ref(false);
const supposed = computed(() => store.question?.supposed);
const findings = computed(() => store.conflict?.findings ?? []);
</script>

<template>
  <div v-if="supposed || store.conflict" class="findings">
    <div class="sentences" role="status">
      <p>
        <span v-if="supposed" class="asked"
          >Why not {{ supposed.value }} for {{ supposed.path || store.question!.root }}?</span
        >
        {{ ' ' }}
        <b v-if="store.conflict" data-finding>{{ findings[0] }}</b>
      </p>
      <p v-for="finding in showsAll ? findings.slice(1) : []" :key="finding" data-finding>
        {{ finding }}
      </p>
    </div>
    <button
      v-if="findings.length > 1"
      class="more"
      :aria-expanded="showsAll"
      @click="showsAll = !showsAll"
    >
      {{ showsAll ? 'Less' : `${findings.length - 1} more` }}
    </button>
    <button
      v-if="supposed"
      class="close"
      aria-label="Close this question"
      title="Close this question"
      @click="store.dismiss()"
    >
      <X :size="15" />
    </button>
  </div>
</template>

<style scoped>
.findings {
  display: flex;
  flex: none;
  align-items: start;
  gap: 12px;
  max-height: 60%;
  padding: 7px 14px;
  overflow-y: auto;
  background: var(--danger-soft);
  color: var(--danger);
}

.sentences {
  flex: 1;
  overflow-wrap: anywhere;
  user-select: text;
}

b {
  font-weight: 600;
}

.asked {
  color: var(--text);
}

.more {
  text-decoration: underline;
  white-space: nowrap;
}

.close {
  display: flex;
  margin-top: 2px;
}
</style>
