<script setup lang="ts">
import { useDocuments } from '../stores/documents';
import ModalDialog from '../ui/ModalDialog.vue';
import DraftList from './DraftList.vue';
import PlaceList from './PlaceList.vue';

const { request } = defineProps<{ request: { kind: 'places' | 'recovery' } }>();
const emit = defineEmits<{ answer: [] }>();
const documents = useDocuments();

function choose(place: string): Promise<void> {
  emit('answer');
  return request.kind === 'places' ? documents.open(place) : documents.recover(place);
}
</script>

<template>
  <ModalDialog :title="request.kind === 'places' ? 'Open' : 'Recover work'" :width="740">
    <PlaceList v-if="request.kind === 'places'" @choose="choose" />
    <DraftList v-else-if="documents.places.drafts.length > 0" @choose="choose" />
    <p v-else class="muted">
      There is nothing to recover. Changes that were never saved, and versions that were replaced
      after a change on disk, appear here.
    </p>
    <template #buttons>
      <button type="button" class="button" @click="emit('answer')">Close</button>
    </template>
  </ModalDialog>
</template>
