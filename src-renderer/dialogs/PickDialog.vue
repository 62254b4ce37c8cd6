<script setup lang="ts">
import type { Picking } from '../stores/dialogs';
import type { MenuEntry } from '../stores/popup-menu';
import ModalDialog from '../ui/ModalDialog.vue';
import SearchList from '../ui/SearchList.vue';

const { request } = defineProps<{ request: Picking }>();
const emit = defineEmits<{ answer: [] }>();

function choose(entry: MenuEntry): void {
  request.choose(entry);
  emit('answer');
}
</script>

<template>
  <ModalDialog :title="request.title" :width="560" is-bare>
    <SearchList
      :entries="request.entries"
      :placeholder="request.title"
      :entry-named="request.entryNamed"
      @choose="choose"
    />
  </ModalDialog>
</template>
