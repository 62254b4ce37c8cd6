<script setup lang="ts">
import { refAutoReset } from '@vueuse/core';
import { computed, onMounted, shallowRef, useTemplateRef, type WritableComputedRef } from 'vue';
import type { ModelSymbol } from '@core/service/symbol';
import { sharePickedText } from '../behavior/picked-text';
import { markConflict } from '../conflict/text-marks';
import ScriptPane from '../export/ScriptPane.vue';
import { useCheck } from '../stores/check';
import { inMenu, useCommands } from '../stores/commands';
import { usePreferences } from '../stores/preferences';
import { useView } from '../stores/view';
import { openContextMenu } from './context-menu';
import CursorStatus from './CursorStatus.vue';
import './editor.css';
import FileTabs from './FileTabs.vue';
import { showHints } from './hints';
import { showHovers } from './hover';
import { markMentions } from './mention-marks';
import { showProblems } from './problems';
import ReferenceList from './ReferenceList.vue';
import SearchBar from './SearchBar.vue';
import { shareSelection } from './shared-selection';
import { symbolCommands } from './symbol-commands';
import { textCommands } from './text-commands';
import { useTextEditor } from './text-editor';
import { wrapLines } from './wrapping';

const TYPING_PAUSE_MS = 500;

const check = useCheck();
const commands = useCommands();
const preferences = usePreferences();
const panes = useView();
const editor = useTextEditor();
const parent = useTemplateRef('parent');
const listed = shallowRef<ModelSymbol>();
const isTyping = refAutoReset(false, TYPING_PAUSE_MS);

editor.onUpdate(({ docChanged }) => docChanged && (isTyping.value = true));
showProblems(editor);
markConflict(editor);
showHovers(editor);
markMentions(editor);
shareSelection(editor);
sharePickedText(editor);
showHints(editor, option('showsHints', 'Values in the Text'));
wrapLines(editor, option('wrapsLines', 'Wrap Long Lines'));

const { find, change, rest } = textCommands(editor);
commands.register([
  ...inMenu('Edit', 50, find),
  ...inMenu('Edit', 60, symbolCommands(editor, listed)),
  ...inMenu('Edit', 70, change),
  ...rest,
]);
onMounted(() => parent.value!.append(editor.view.dom));

/** A remembered switch in the View menu, on at first. */
function option(key: string, title: string): WritableComputedRef<boolean> {
  const isOn = computed({
    get: () => preferences.view[key] !== 0,
    set: (on) => (preferences.view[key] = Number(on)),
  });
  const run = (): boolean => (isOn.value = !isOn.value);
  commands.register(
    inMenu('View', 30, [{ id: `text.${key}`, title, isChecked: () => isOn.value, run }]),
  );
  return isOn;
}
</script>

<template>
  <div class="text-pane">
    <FileTabs />
    <ScriptPane v-if="panes.showsScript" />
    <div v-show="!panes.showsScript" class="text-pane">
      <SearchBar :editor="editor" />
      <div
        ref="parent"
        class="code code-file"
        :class="{ 'has-stale-hints': check.isStale, typing: isTyping }"
        @contextmenu.exact.prevent="openContextMenu(editor.view, $event)"
      />
      <ReferenceList v-if="listed" :symbol="listed" :editor="editor" @close="listed = undefined" />
    </div>
    <Teleport defer to="#status-bar-end"><CursorStatus :editor="editor" /></Teleport>
  </div>
</template>

<style scoped>
.text-pane {
  display: flex;
  flex: 1;
  flex-direction: column;
  min-height: 0;
  background: var(--surface);
}

.code {
  flex: 1;
  min-height: 0;
}

/* While any animation runs, a key has to wait for the next tick to be painted. */
.typing :deep(.cm-cursorLayer) {
  animation: none !important;
}
</style>
