<script setup lang="ts">
import { nextTick } from 'vue';
import { useCommands } from '../stores/commands';
import { useLevel } from '../stores/level';
import { useModel } from '../stores/model';
import type { MenuEntry } from '../stores/popup-menu';
import { useSelection } from '../stores/selection';
import ModalDialog from '../ui/ModalDialog.vue';
import SearchList from '../ui/SearchList.vue';

defineProps<{ request: unknown }>();
const emit = defineEmits<{ answer: [] }>();
const commands = useCommands();
const { model } = useModel();

const offered = commands.all
  .filter(({ isHidden }) => !isHidden)
  .sort((a, b) => Number(!a.pane) - Number(!b.pane))
  .map((command) => ({ ...commands.entryOf(command), detail: command.menu }))
  .filter(({ isEnabled }) => isEnabled);
const components = [...(model?.components.values() ?? [])].map(({ name, isSystem }) => ({
  title: name,
  detail: isSystem ? 'Go to system' : 'Go to component',
  run(): void {
    useLevel().openDefinition(name);
    useSelection().select([{ kind: 'declaration', name }]);
  },
}));

async function choose(entry: MenuEntry): Promise<void> {
  emit('answer');
  await nextTick();
  await entry.run();
}
</script>

<template>
  <ModalDialog title="Command palette" :width="560" is-bare>
    <SearchList
      :entries="[...offered, ...components]"
      placeholder="Type a command or a component’s name"
      @choose="choose"
    />
  </ModalDialog>
</template>
