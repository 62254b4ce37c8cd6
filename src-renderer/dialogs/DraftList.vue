<script setup lang="ts">
import { History } from '@lucide/vue';
import { ref } from 'vue';
import type { DraftSummary } from '@core/contract/document';
import { nameOf } from '@core/contract/file-id';
import { useDocuments } from '../stores/documents';

const emit = defineEmits<{ choose: [id: string] }>();
const documents = useDocuments();
/** Discarding cannot be undone, so it takes a second press. */
const doomed = ref<string>();

function describe({ kind, savedAt, mayBeInUse }: DraftSummary): string {
  const what = kind === 'unsaved' ? 'Unsaved changes' : 'Replaced version';
  const when = new Date(savedAt).toLocaleString([], { dateStyle: 'medium', timeStyle: 'short' });
  return `${what}, ${when}${mayBeInUse ? ', perhaps open in another window' : ''}`;
}

async function discard(id: string): Promise<void> {
  if (doomed.value === id) await documents.discardDraft(id);
  else doomed.value = id;
}
</script>

<template>
  <ul class="card">
    <li v-for="draft in documents.places.drafts" :key="draft.id" :title="draft.entry">
      <History :size="15" class="muted" />
      <b class="truncate">{{ nameOf(draft.entry) }}</b>
      <span class="muted truncate spacer">{{ describe(draft) }}</span>
      <button
        type="button"
        class="button"
        :class="doomed === draft.id ? 'destructive' : 'quiet'"
        @click="discard(draft.id)"
        @blur="doomed = undefined"
      >
        {{ doomed === draft.id ? 'Discard for Good' : 'Discard' }}
      </button>
      <button type="button" class="button" data-focus @click="emit('choose', draft.id)">
        Recover
      </button>
    </li>
  </ul>
</template>

<style scoped>
li {
  display: flex;
  align-items: center;
  gap: 8px;
  padding: 6px 6px 6px 12px;
}

b {
  font-weight: 600;
}
</style>
