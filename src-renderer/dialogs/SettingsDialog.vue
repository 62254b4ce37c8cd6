<script setup lang="ts">
import { reactive, shallowRef } from 'vue';
import { MAX_TIMEOUT_SECONDS } from '@core/contract/settings';
import { host } from '../host/connection';
import { desktop } from '../host/transport';
import { usePreferences } from '../stores/preferences';
import ModalDialog from '../ui/ModalDialog.vue';

defineProps<{ request: unknown }>();
const emit = defineEmits<{ answer: [] }>();
const preferences = usePreferences();
const draft = reactive({ ...preferences.settings });
const solvers = shallowRef<{ id: string; label: string }[]>([]);
void host.call('listSolvers', {}).then((found) => (solvers.value = found));

function submit(): Promise<void> {
  emit('answer');
  return preferences.change(draft);
}
</script>

<template>
  <ModalDialog title="Settings" @submit="submit">
    <label>
      <span>Theme</span>
      <select v-model="draft.theme" class="field" data-focus>
        <option value="system">Same as the system</option>
        <option value="light">Light</option>
        <option value="dark">Dark</option>
      </select>
    </label>
    <label>
      <span>Solver</span>
      <select v-model="draft.solver" class="field">
        <option v-for="{ id, label } in solvers" :key="id" :value="id">{{ label }}</option>
        <option v-if="desktop || draft.solverCommand" value="command">
          Another SMT-LIB solver
        </option>
      </select>
    </label>
    <label v-if="draft.solver === 'command'">
      <span>Command</span>
      <input
        v-model.trim="draft.solverCommand"
        class="field"
        required
        spellcheck="false"
        placeholder="yices-smt2 --incremental"
        :readonly="!desktop"
      />
    </label>
    <label>
      <span>Timeout in seconds</span>
      <input
        v-model.number="draft.timeoutSeconds"
        class="field"
        type="number"
        required
        step="any"
        min="0.1"
        :max="MAX_TIMEOUT_SECONDS"
      />
    </label>
    <template #buttons>
      <button type="button" class="button" @click="emit('answer')">Cancel</button>
      <button class="button primary">Apply</button>
    </template>
  </ModalDialog>
</template>

<style scoped>
label {
  display: grid;
  grid-template-columns: 140px 1fr;
  align-items: center;
}

label > span {
  color: var(--text-muted);
}
</style>
