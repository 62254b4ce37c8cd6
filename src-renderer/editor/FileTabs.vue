<script setup lang="ts">
import { CircleAlert } from '@lucide/vue';
import { computed } from 'vue';
import { nameOf } from '@core/contract/file-id';
import { isError } from '@core/model/diagnostic';
import { useModel } from '../stores/model';
import { useView } from '../stores/view';
import { useWorkspace } from '../stores/workspace';
import TabStrip from '../ui/TabStrip.vue';

const workspace = useWorkspace();
const compiled = useModel();
const view = useView();

/** A file that is no longer imported keeps its tab while it is open or has unsaved changes. */
const files = computed(() =>
  [...workspace.files.keys()].filter(
    (file) =>
      compiled.compilation?.files.has(file) ||
      [workspace.entry, view.activeFile, ...workspace.dirtyFiles].includes(file),
  ),
);
const faulty = computed(
  () => new Set(compiled.diagnostics.filter(isError).map(({ file }) => file)),
);
const openFile = computed(() => (view.showsScript ? undefined : view.activeFile));

function titleOf(file: string): string {
  const hasNamesake = files.value.some((other) => other !== file && nameOf(other) === nameOf(file));
  return hasNamesake ? file.split('/').slice(-2).join('/') : nameOf(file);
}

/** The arrow keys go from tab to tab, and so leave the focus here. */
function choose(file: string, { detail: clicks }: MouseEvent): void {
  view.activeFile = file;
  view.showsScript = false;
  if (clicks > 0) void view.focus('text');
}
</script>

<template>
  <div class="pane-bar">
    <TabStrip label="Files">
      <button
        v-for="file in files"
        :key="file"
        class="tab"
        role="tab"
        :title="file"
        :aria-selected="file === openFile"
        :tabindex="file === openFile ? 0 : -1"
        @click="choose(file, $event)"
      >
        {{ titleOf(file) }}
        <CircleAlert v-if="faulty.has(file)" :size="13" class="faulty" aria-label="has errors" />
        <span v-if="workspace.dirtyFiles.includes(file)" class="unsaved" title="Unsaved changes" />
      </button>
      <button
        class="tab"
        role="tab"
        title="What a solver is asked about the open root; read-only"
        :aria-selected="view.showsScript"
        :tabindex="view.showsScript ? 0 : -1"
        @click="view.showsScript = true"
      >
        SMT-LIB
      </button>
    </TabStrip>
  </div>
</template>

<style scoped>
.faulty {
  color: var(--danger);
}

.unsaved {
  width: 6px;
  height: 6px;
  border-radius: 50%;
  background: var(--text-muted);
}
</style>
