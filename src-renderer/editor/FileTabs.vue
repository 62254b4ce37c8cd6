<script setup lang="ts">
import { CircleAlert } from '@lucide/vue';
import { computed, useTemplateRef, watch } from 'vue';
import { nameOf } from '@core/contract/file-id';
import { isError } from '@core/model/diagnostic';
import { useModel } from '../stores/model';
import { useView } from '../stores/view';
import { useWorkspace } from '../stores/workspace';

const workspace = useWorkspace();
const compiled = useModel();
const view = useView();
const bar = useTemplateRef('bar');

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

watch(
  () => view.activeFile,
  () => openTab()?.scrollIntoView({ block: 'nearest', inline: 'nearest' }),
  { flush: 'post' },
);

function openTab(): HTMLElement | undefined {
  return bar.value?.children[files.value.indexOf(view.activeFile)] as HTMLElement | undefined;
}

function titleOf(file: string): string {
  const hasNamesake = files.value.some((other) => other !== file && nameOf(other) === nameOf(file));
  return hasNamesake ? file.split('/').slice(-2).join('/') : nameOf(file);
}

function move(by: number): void {
  const next = files.value.indexOf(view.activeFile) + by;
  view.activeFile = files.value.at(next % files.value.length)!;
  openTab()?.focus();
}

function choose(file: string): void {
  view.activeFile = file;
  void view.focus('text');
}
</script>

<template>
  <div
    ref="bar"
    class="pane-bar"
    role="tablist"
    aria-label="Files"
    @keydown.left.prevent="move(-1)"
    @keydown.right.prevent="move(1)"
    @wheel.passive="bar!.scrollLeft += $event.deltaY"
  >
    <button
      v-for="file in files"
      :key="file"
      class="tab"
      role="tab"
      :title="file"
      :aria-selected="file === view.activeFile"
      :tabindex="file === view.activeFile ? 0 : -1"
      @click="choose(file)"
    >
      {{ titleOf(file) }}
      <CircleAlert v-if="faulty.has(file)" :size="13" class="faulty" aria-label="has errors" />
      <span v-if="workspace.dirtyFiles.includes(file)" class="unsaved" title="Unsaved changes" />
    </button>
  </div>
</template>

<style scoped>
.pane-bar {
  overflow-x: auto;
  scroll-padding: 14px;
  scrollbar-width: none;
}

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
