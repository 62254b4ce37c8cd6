<script setup lang="ts">
import { Unplug } from '@lucide/vue';
import { computed } from 'vue';
import { isOnDisk } from '@core/contract/file-id';
import { host } from '../host/connection';
import { useCheck } from '../stores/check';
import { useCommands } from '../stores/commands';
import { useModel } from '../stores/model';
import { useView } from '../stores/view';
import { useWorkspace } from '../stores/workspace';
import { counted } from './verdict-summary';

const workspace = useWorkspace();
const compiled = useModel();
const check = useCheck();
const view = useView();
const commands = useCommands();

const saveState = computed(() => {
  if (workspace.isDirty) return 'Unsaved changes';
  return isOnDisk(workspace.entry) ? 'Saved' : 'Not saved yet';
});
</script>

<template>
  <footer>
    <button data-save-state title="Save" @click="commands.run('file.save')">{{ saveState }}</button>
    <button @click="view.showPanel('problems')">
      {{ counted(compiled.diagnostics.length, 'problem') }}
    </button>
    <button v-if="check.result?.solver" title="Settings" @click="commands.run('file.settings')">
      {{ check.result.solver }}
    </button>
    <span v-if="!check.isStale && check.result?.verdict.kind === 'consistent'">
      Solution rechecked
    </span>
    <span class="spacer" />
    <span v-if="!host.isConnected.value" class="chip danger" role="alert">
      <Unplug :size="13" /> Not connected to qrml studio. If it has ended, copy any new edits and
      start it again: it offers the earlier ones
    </span>
    <div id="status-bar-end" />
  </footer>
</template>

<style scoped>
footer {
  display: flex;
  flex: none;
  align-items: center;
  gap: 18px;
  height: 26px;
  padding: 0 14px;
  overflow: hidden;
  border-top: 1px solid var(--border);
  background: var(--surface-sunken);
  color: var(--text-muted);
  font-size: var(--text-small);
  white-space: nowrap;
}

button:hover {
  color: var(--text);
}
</style>
