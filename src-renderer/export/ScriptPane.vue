<script setup lang="ts">
import { EditorView } from '@codemirror/view';
import { onMounted, onScopeDispose, ref, useTemplateRef, watch } from 'vue';
import { resolveImport } from '@core/model/load-files';
import { usePins } from '../explore/pins';
import { host } from '../host/connection';
import { useCheck } from '../stores/check';
import { useLevel } from '../stores/level';
import { useSelection } from '../stores/selection';
import { useSync } from '../stores/sync';
import { useWorkspace } from '../stores/workspace';
import { replaceScript, scriptExtensions } from './script-view';

/** Longer than the check's delay, so that the verdict comes first. */
const DELAY_MS = 250;
/** The script is written on the thread that checks, which must not be kept waiting. */
const MOST_MEGABYTES = 5;

const workspace = useWorkspace();
const check = useCheck();
const level = useLevel();
const pins = usePins();
const parent = useTemplateRef('parent');
const isCurrent = ref(false);
const refusal = ref('');
const view = new EditorView({ extensions: scriptExtensions(revealSource) });

onMounted(() => parent.value!.append(view.dom));
onScopeDispose(() => view.destroy());
watch(
  [() => workspace.revision, () => check.canRun, () => level.root?.name, () => pins.active],
  (_now, _before, onCleanup) => {
    isCurrent.value = false;
    refusal.value =
      check.canRun || view.state.doc.length > 0
        ? ''
        : 'There is a script once the model has a component and no errors.';
    if (!check.canRun) return;
    const controller = new AbortController();
    const timer = setTimeout(write, view.state.doc.length > 0 ? DELAY_MS : 0, controller.signal);
    onCleanup(() => {
      clearTimeout(timer);
      controller.abort();
    });
  },
  { immediate: true },
);

async function write(signal: AbortSignal): Promise<void> {
  useSync().flush();
  const question = { root: level.root!.name, pins: pins.active, mostMegabytes: MOST_MEGABYTES };
  try {
    const script = await host.call('exportSmt', { ...question, encoding: 'exact' }, { signal });
    if (signal.aborted) return;
    replaceScript(view, script);
    isCurrent.value = true;
  } catch (error) {
    if (!signal.aborted) refusal.value = (error as Error).message;
  }
}

function revealSource(name: string, line: number): void {
  const file = resolveImport(workspace.entry, name);
  const text = workspace.files.get(file)?.text;
  if (!text || !isCurrent.value) return;
  const { from, to } = text.line(line);
  void useSelection().reveal({ file, from, to });
}
</script>

<template>
  <p v-if="refusal" class="empty-state">{{ refusal }}</p>
  <div
    v-show="!refusal"
    ref="parent"
    class="code code-file script"
    :class="{ stale: !isCurrent }"
  />
</template>

<style scoped>
.script {
  flex: 1;
  min-height: 0;
}

.script :deep(.cm-gutters) {
  padding-right: 12px;
}

.script :deep(.script-place) {
  color: var(--accent);
  cursor: pointer;
}

.script :deep(.script-place:hover) {
  text-decoration: underline;
}

.script :deep(.cm-panel.cm-search) {
  border-bottom: 1px solid var(--border);
  background: var(--surface);
  color: var(--text);
}

.script :deep(.cm-panel :is(.cm-button, .cm-textfield)) {
  border: 1px solid var(--border-strong);
  border-radius: var(--radius);
  background: var(--surface);
  font-size: var(--text-small);
}
</style>
