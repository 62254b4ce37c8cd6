<script setup lang="ts">
import { ChevronDown, Redo2, Search, Undo2 } from '@lucide/vue';
import { nameOf } from '@core/contract/file-id';
import { describeShortcut } from '../commands/shortcut';
import SolutionControls from '../explore/SolutionControls.vue';
import { desktop } from '../host/transport';
import { useCommands } from '../stores/commands';
import { usePopupMenu } from '../stores/popup-menu';
import { useView, VIEW_MODES } from '../stores/view';
import { useWorkspace } from '../stores/workspace';
import CommandButton from '../ui/CommandButton.vue';
import logo from './logo.svg';
import MenuBar from './MenuBar.vue';
import RootPicker from './RootPicker.vue';
import VerdictBadge from './VerdictBadge.vue';

const workspace = useWorkspace();
const view = useView();
const commands = useCommands();
const popup = usePopupMenu();

function offerExports({ currentTarget }: MouseEvent): void {
  const ids = commands.all.map(({ id }) => id).filter((id) => id.startsWith('export.'));
  const entries = commands
    .entries(...ids)
    .map((entry) => ({ ...entry, title: entry.title.replace(/^Export /, '') }));
  popup.open(currentTarget as Element, [entries]);
}
</script>

<template>
  <header>
    <img :src="logo" alt="QRML Studio" width="20" height="20" />
    <MenuBar v-if="!desktop" />
    <template v-if="workspace.id">
      <h1 class="truncate" :title="workspace.entry">{{ nameOf(workspace.entry) }}</h1>
      <span class="dirty" :class="{ shown: workspace.isDirty }" aria-hidden="true" />
      <div class="segments" role="group" aria-label="View">
        <button
          v-for="mode in VIEW_MODES"
          :key="mode"
          :aria-pressed="view.mode === mode"
          @click="commands.run(`view.${mode}`)"
        >
          {{ mode[0]!.toUpperCase() + mode.slice(1) }}
        </button>
      </div>
      <div class="history">
        <CommandButton command="edit.undo" :icon="Undo2" />
        <CommandButton command="edit.redo" :icon="Redo2" />
      </div>
    </template>
    <span class="spacer" />
    <template v-if="workspace.id">
      <RootPicker />
      <VerdictBadge />
      <SolutionControls />
      <button class="button export" aria-haspopup="menu" @click="offerExports">
        Export <ChevronDown :size="14" />
      </button>
    </template>
    <button
      class="button muted"
      aria-label="Command palette"
      @click="commands.run('view.commands')"
    >
      <Search :size="14" /> <span class="shortcut">{{ describeShortcut('Mod+K') }}</span>
    </button>
  </header>
</template>

<style scoped>
header {
  display: flex;
  flex: none;
  align-items: center;
  gap: 8px;
  height: 44px;
  padding: 0 12px;
  border-bottom: 1px solid var(--border);
}

h1 {
  flex-shrink: 500;
  margin-left: 8px;
  font-size: inherit;
  font-weight: 650;
}

.dirty {
  flex: 0 0 7px;
  height: 7px;
  margin-right: 4px;
  border-radius: 50%;
}

.dirty.shown {
  background: var(--text-muted);
}

.history {
  display: flex;
}

@media (width < 1400px) {
  header {
    gap: 6px;
  }

  .shortcut {
    display: none;
  }
}

/* What the menus also offer gives way in a narrow window. */
@media (width < 1200px) {
  .history,
  .export {
    display: none;
  }
}
</style>
