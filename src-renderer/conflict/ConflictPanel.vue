<script setup lang="ts">
import { computed } from 'vue';
import WorkProgress from '../explore/WorkProgress.vue';
import { summarizeVerdict } from '../shell/verdict-summary';
import { useConflict } from './conflict-store';
import ConflictFindings from './ConflictFindings.vue';
import ConflictStatements from './ConflictStatements.vue';
import RepairList from './RepairList.vue';

const store = useConflict();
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
  <template v-else>
    <ConflictFindings />
    <div class="columns">
      <ConflictStatements
        v-if="store.conflict?.groups.length"
        class="statements"
        :conflict="store.conflict"
      />
      <div class="repairs">
        <RepairList v-if="store.repairs" :found="store.repairs" />

        <WorkProgress
          v-if="store.isWorking"
          :since="store.since"
          :stage="store.conflict ? 'Trying repairs' : 'Finding the conflict'"
          @cancel="store.cancel()"
        />
        <p v-else-if="store.failure" class="status">
          {{ store.failure }}
          <button class="action" @click="store.run()">Try Again</button>
        </p>
        <p v-else-if="isCutShort" class="status">
          <button class="action" @click="store.run(true)">Search Longer</button>
        </p>
      </div>
    </div></template
  >
</template>

<style scoped>
.columns {
  display: flex;
  flex: 1;
  min-height: 0;
}

.statements,
.repairs {
  flex: 1 1 0;
  min-width: 0;
}

.repairs {
  padding-bottom: 8px;
  overflow-y: auto;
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
