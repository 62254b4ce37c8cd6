<script setup lang="ts">
import { computed, ref } from 'vue';
import type { Prompt } from '../stores/dialogs';
import ModalDialog from '../ui/ModalDialog.vue';

const { request } = defineProps<{ request: Prompt }>();
const emit = defineEmits<{ answer: [value?: string] }>();
const value = ref(request.value ?? '');
const fault = computed(() => (value.value === '' ? undefined : request.validate?.(value.value)));
</script>

<template>
  <ModalDialog :title="request.title" :width="380" @submit="emit('answer', value)">
    <label>
      <span class="muted">{{ request.label }}</span>
      <input
        v-model.trim="value"
        class="field"
        data-focus
        spellcheck="false"
        :aria-invalid="!!fault"
      />
    </label>
    <p v-if="fault" class="field-error" role="alert">{{ fault }}</p>
    <template #buttons>
      <button type="button" class="button" @click="emit('answer')">Cancel</button>
      <button class="button primary" :disabled="value === '' || !!fault">
        {{ request.confirm ?? 'OK' }}
      </button>
    </template>
  </ModalDialog>
</template>

<style scoped>
label {
  display: grid;
  gap: 4px;
}
</style>
