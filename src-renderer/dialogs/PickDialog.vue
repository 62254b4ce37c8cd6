<script setup lang="ts">
import type { MenuEntry } from '../stores/popup-menu';
import ModalDialog from '../ui/ModalDialog.vue';
import SearchList from '../ui/SearchList.vue';

/** Answers with the position of the chosen entry. */
defineProps<{ request: { title: string; entries: readonly MenuEntry[] } }>();
const emit = defineEmits<{ answer: [position: string] }>();
</script>

<template>
  <ModalDialog :title="request.title" :width="560" is-bare>
    <SearchList
      :entries="request.entries"
      :placeholder="request.title"
      @choose="emit('answer', String(request.entries.indexOf($event)))"
    />
  </ModalDialog>
</template>
