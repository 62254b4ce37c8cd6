<script setup lang="ts">
import type { Question } from '../stores/dialogs';
import ModalDialog from '../ui/ModalDialog.vue';

const { request } = defineProps<{ request: Question }>();
const emit = defineEmits<{ answer: [id?: string] }>();
</script>

<template>
  <ModalDialog :title="request.title">
    <p class="muted">{{ request.message }}</p>
    <template #buttons>
      <button type="button" class="button" @click="emit('answer')">Cancel</button>
      <button
        v-for="choice in request.choices"
        :key="choice.id"
        type="button"
        class="button"
        :class="
          choice.isDestructive ? 'destructive' : { primary: choice === request.choices.at(-1) }
        "
        :data-focus="choice === request.choices.at(-1) || undefined"
        @click="emit('answer', choice.id)"
      >
        {{ choice.title }}
      </button>
    </template>
  </ModalDialog>
</template>
