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
/** The script's tab comes after those of the files. */
const place = computed(() =>
  view.showsScript ? files.value.length : files.value.indexOf(view.activeFile),
);

watch(place, () => openTab()?.scrollIntoView({ block: 'nearest', inline: 'nearest' }), {
  flush: 'post',
});

function openTab(): HTMLElement | undefined {
  return bar.value?.children[place.value] as HTMLElement | undefined;
}

function titleOf(file: string): string {
  const hasNamesake = files.value.some((other) => other !== file && nameOf(other) === nameOf(file));
  return hasNamesake ? file.split('/').slice(-2).join('/') : nameOf(file);
}

function move(by: number): void {
  const count = files.value.length + 1;
  const file = files.value[(place.value + by + count) % count];
  view.showsScript = file === undefined;
  if (file) view.activeFile = file;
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
      v-for="(file, at) in files"
      :key="file"
      class="tab"
      role="tab"
      :title="file"
      :aria-selected="at === place"
      :tabindex="at === place ? 0 : -1"
      @click="choose(file)"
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
