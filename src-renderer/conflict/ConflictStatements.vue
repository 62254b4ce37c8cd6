<script setup lang="ts">
import { Pin } from '@lucide/vue';
import { computed } from 'vue';
import type { Conflict, ConflictEntry, ConflictGroup } from '@core/contract/conflict';
import { conflictCaption } from '@core/contract/conflict-captions';
import { nameOf } from '@core/contract/file-id';
import type { Location } from '@core/model/model';
import { useSelection } from '../stores/selection';
import { useWorkspace } from '../stores/workspace';
import VirtualList from '../ui/VirtualList.vue';
import { useConflict } from './conflict-store';
import { pickEntry } from './pick-entry';

interface Row {
  readonly group: ConflictGroup;
  /** Absent for the group's heading. */
  readonly entry?: ConflictEntry;
}

const { conflict } = defineProps<{ conflict: Conflict }>();
const store = useConflict();
const workspace = useWorkspace();
const selection = useSelection();
const rows = computed(() =>
  conflict.groups.flatMap((group) =>
    [undefined, ...group.entries].map((entry): Row => ({ group, entry })),
  ),
);

function placeOf({ file, from }: Location): string {
  const text = workspace.files.get(file)?.text;
  const line = text?.lineAt(Math.min(from, text.length)).number;
  return file === workspace.entry ? `${line}` : `${nameOf(file)}:${line}`;
}

function reveal({ entry }: Row): void {
  if (entry?.location) void selection.reveal(entry.location);
}
</script>

<template>
  <div class="statements">
    <p class="caption" :class="{ doubtful: !conflict.isMinimal }">
      {{ conflictCaption(conflict) }}
    </p>
    <VirtualList
      v-slot="{ item: { group, entry }, id }"
      role="listbox"
      aria-label="Statements of the conflict"
      :items="rows"
      :row-height="22"
      @pick="pickEntry($event.group, $event.entry ?? $event.group.entries[0]!)"
      @open="reveal"
    >
      <div v-if="!entry" :id="id" class="heading" role="presentation" :title="group.title">
        <span class="truncate">{{ group.title }}</span>
      </div>
      <div
        v-else
        :id="id"
        class="entry"
        role="option"
        :aria-selected="entry === store.picked"
        :title="`${group.title}: ${entry.sentence}`"
      >
        <span class="truncate">
          <span v-if="entry.name" class="muted">{{ entry.name }}:</span> {{ entry.sentence }}
        </span>
        <span v-if="entry.location" class="muted">{{ placeOf(entry.location) }}</span>
        <Pin v-else :size="12" class="muted" aria-label="pin" />
      </div>
    </VirtualList>
  </div>
</template>

<style scoped>
.statements {
  display: flex;
  flex-direction: column;
  border-right: 1px solid var(--border);
  font-size: var(--text-small);
}

.caption {
  padding: 7px 14px 3px;
  color: var(--text-muted);
}

.doubtful {
  background: var(--warning-soft);
  color: var(--warning);
}

.heading,
.entry {
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: 8px;
  padding: 0 14px;
  cursor: pointer;
}

.heading {
  font-weight: 600;
}

.entry {
  padding-left: 26px;
}

.entry:hover {
  background: var(--hover);
}

.entry[aria-selected='true'] {
  background: var(--accent-soft);
}
</style>
