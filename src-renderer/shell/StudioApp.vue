<script setup lang="ts">
import { fileCommands } from '../commands/file-commands';
import { listenToKeyboard } from '../commands/keyboard';
import { windowCommands } from '../commands/window-commands';
import { listenToWindow } from '../commands/window-events';
import DialogHost from '../dialogs/DialogHost.vue';
import { useCommands } from '../stores/commands';
import { useDocuments } from '../stores/documents';
import { useWorkspace } from '../stores/workspace';
import { frontCommands } from '../trade-offs/front-commands';
import NoticeList from '../ui/NoticeList.vue';
import PopupMenu from '../ui/PopupMenu.vue';
import { verifyCommands } from '../verify/verify-commands';
import PaneGrid from './PaneGrid.vue';
import StartPage from './StartPage.vue';
import StatusBar from './StatusBar.vue';
import TopBar from './TopBar.vue';

const workspace = useWorkspace();
const documents = useDocuments();
useCommands().register([
  ...fileCommands(),
  ...windowCommands(),
  ...frontCommands(),
  ...verifyCommands(),
]);
listenToKeyboard();
listenToWindow();
</script>

<template>
  <div class="studio">
    <TopBar />
    <PaneGrid v-if="workspace.id" :key="workspace.id" />
    <div v-else-if="documents.isOpening" class="empty-state">Opening…</div>
    <StartPage v-else />
    <StatusBar v-if="workspace.id" />
    <DialogHost />
    <PopupMenu />
    <NoticeList />
  </div>
</template>

<style scoped>
.studio {
  display: flex;
  flex-direction: column;
  height: 100%;
}
</style>
