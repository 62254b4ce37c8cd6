<script setup lang="ts">
import { useDialogs } from '../stores/dialogs';
import RequirementDialog from '../verify/RequirementDialog.vue';
import CommandPalette from './CommandPalette.vue';
import FileDialog from './FileDialog.vue';
import PickDialog from './PickDialog.vue';
import PlacesDialog from './PlacesDialog.vue';
import PromptDialog from './PromptDialog.vue';
import QuestionDialog from './QuestionDialog.vue';
import SettingsDialog from './SettingsDialog.vue';

const DIALOGS = {
  question: QuestionDialog,
  prompt: PromptDialog,
  pick: PickDialog,
  file: FileDialog,
  settings: SettingsDialog,
  requirement: RequirementDialog,
  commands: CommandPalette,
  places: PlacesDialog,
  recovery: PlacesDialog,
};
const dialogs = useDialogs();
</script>

<template>
  <component
    :is="DIALOGS[dialogs.current.request.kind]"
    v-if="dialogs.current"
    :key="dialogs.current.id"
    :request="dialogs.current.request as never"
    @answer="dialogs.current.answer"
    @cancel="dialogs.current.answer()"
  />
</template>
