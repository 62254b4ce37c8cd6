<script setup lang="ts">
import { CircleAlert, TriangleAlert } from '@lucide/vue';
import type { Diagnostic } from '@core/model/diagnostic';
import { useModel } from '../stores/model';
import { useSelection } from '../stores/selection';
import { useWorkspace } from '../stores/workspace';
import PlaceLabel from '../ui/PlaceLabel.vue';
import VirtualList from '../ui/VirtualList.vue';

const compiled = useModel();
const workspace = useWorkspace();
const selection = useSelection();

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
    :row-height="38"
    @open="reveal"
  >
    <div :id="id" class="problem" role="option" :title="item.message" @click="reveal(item)">
      <component
        :is="item.severity === 'error' ? CircleAlert : TriangleAlert"
        :size="15"
        :class="item.severity"
        :aria-label="item.severity"
      />
      <span class="message">{{ item.message }}</span>
      <button v-if="item.fix" class="fix truncate" @click.stop="applyFix(item)">
        {{ item.fix.title }}
      </button>
      <PlaceLabel :file="item.file" :from="item.from" />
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
  flex: none;
  max-width: 30%;
  color: var(--accent);
}

.fix:hover {
  text-decoration: underline;
}

.message {
  display: -webkit-box;
  overflow: hidden;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 2;
  line-height: 16px;
  overflow-wrap: anywhere;
}
</style>
