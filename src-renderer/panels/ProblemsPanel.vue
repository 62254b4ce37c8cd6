<script setup lang="ts">
import { CircleAlert, TriangleAlert } from '@lucide/vue';
import { nameOf } from '@core/contract/file-id';
import type { Diagnostic } from '@core/model/diagnostic';
import { useModel } from '../stores/model';
import { useSelection } from '../stores/selection';
import { useWorkspace } from '../stores/workspace';
import VirtualList from '../ui/VirtualList.vue';

const compiled = useModel();
const workspace = useWorkspace();
const selection = useSelection();

function placeOf({ file, from }: Diagnostic): string {
  const text = workspace.files.get(file)?.text;
  return `${nameOf(file)}:${text?.lineAt(Math.min(from, text.length)).number ?? 1}`;
}

function reveal(problem: Diagnostic): void {
  if (compiled.isCurrent) void selection.reveal(problem);
}

function applyFix({ fix }: Diagnostic): void {
  if (fix && compiled.isCurrent) workspace.apply({ label: fix.title, edits: fix.changes });
}
</script>

<template>
  <p v-if="compiled.diagnostics.length === 0" class="empty-state">No problems.</p>
  <VirtualList
    v-else
    v-slot="{ item, id }"
    role="listbox"
    aria-label="Problems"
    :items="compiled.diagnostics"
    :row-height="30"
    @open="reveal"
  >
    <div :id="id" class="problem" role="option" :title="item.message" @click="reveal(item)">
      <component
        :is="item.severity === 'error' ? CircleAlert : TriangleAlert"
        :size="15"
        :class="item.severity"
        :aria-label="item.severity"
      />
      <span class="truncate">{{ item.message }}</span>
      <button v-if="item.fix" class="fix" @click.stop="applyFix(item)">{{ item.fix.title }}</button>
      <span class="muted place">{{ placeOf(item) }}</span>
    </div>
  </VirtualList>
</template>

<style scoped>
.problem {
  display: flex;
  align-items: center;
  gap: 8px;
  padding: 0 14px;
  cursor: pointer;
}

.problem:hover {
  background: var(--hover);
}

.error {
  color: var(--danger);
}

.warning {
  color: var(--warning);
}

.fix {
  color: var(--accent);
  white-space: nowrap;
}

.fix:hover {
  text-decoration: underline;
}

.place {
  margin-left: auto;
  font-size: var(--text-small);
  white-space: nowrap;
}
</style>
