<script setup lang="ts">
import { LoaderCircle, X } from '@lucide/vue';
import { computed } from 'vue';
import { summarizeVerdict } from '../shell/verdict-summary';
import { useConflict } from './conflict-store';
import ConflictStatements from './ConflictStatements.vue';
import RepairList from './RepairList.vue';

const store = useConflict();
const supposed = computed(() => store.question?.supposed);
const idleText = computed(() => {
  const { state, title, detail } = summarizeVerdict();
  if (state === 'checking') return title;
  return state === 'consistent' ? 'No conflict: the model is consistent.' : detail;
});
const isCutShort = computed(
  () => store.conflict?.isMinimal === false || store.repairs?.isComplete === false,
);
</script>

<template>
  <p v-if="!store.question" class="empty-state">{{ idleText }}</p>
  <div v-else class="conflict" :class="{ split: store.conflict?.groups.length }">
    <div class="story">
      <div v-if="supposed" class="asked">
        <span class="truncate">
          Why not <b>{{ supposed.value }}</b> for <b>{{ supposed.path || store.question.root }}</b>?
        </span>
        <button class="button quiet icon" aria-label="Close this question" @click="store.dismiss()">
          <X :size="14" />
        </button>
      </div>
      <div v-if="store.conflict" class="findings" role="status">
        <p v-for="finding in store.conflict.findings" :key="finding" data-finding>{{ finding }}</p>
      </div>
      <RepairList v-if="store.repairs" :found="store.repairs" />

      <p v-if="store.isWorking" class="status">
        <LoaderCircle :size="14" class="spin" />
        {{ store.conflict ? 'Trying repairs…' : 'Finding the conflict…' }}
        <button class="action" @click="store.cancel()">Stop</button>
      </p>
      <p v-else-if="store.failure" class="status">
        {{ store.failure }}
        <button class="action" @click="store.run()">Try Again</button>
      </p>
      <p v-else-if="isCutShort" class="status">
        <button class="action" @click="store.run(true)">Search Longer</button>
      </p>
    </div>
    <ConflictStatements v-if="store.conflict?.groups.length" :conflict="store.conflict" />
  </div>
</template>

<style scoped>
.conflict {
  display: grid;
  flex: 1;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  min-height: 0;
}

.split {
  grid-template-columns: minmax(0, 11fr) minmax(0, 10fr);
}

.story {
  padding-bottom: 8px;
  overflow-y: auto;
}

.asked {
  display: flex;
  align-items: center;
  justify-content: space-between;
  padding: 0 4px 0 14px;
}

.findings {
  padding: 7px 14px;
  background: var(--danger-soft);
  color: var(--danger);
  overflow-wrap: anywhere;
  user-select: text;
}

.findings p:first-child {
  font-weight: 600;
}

.status {
  display: flex;
  align-items: center;
  gap: 8px;
  padding: 8px 14px 0;
  color: var(--text-muted);
}

.action {
  color: var(--accent);
  white-space: nowrap;
}

.action:hover {
  text-decoration: underline;
}
</style>
