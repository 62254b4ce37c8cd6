<script setup lang="ts">
import { computed, type Component } from 'vue';
import { describeShortcut } from '../commands/shortcut';
import { useCommands } from '../stores/commands';

const { command, icon = undefined } = defineProps<{ command: string; icon?: Component }>();
const commands = useCommands();
const entry = computed(() => commands.entries(command)[0]);
</script>

<template>
  <button
    v-if="entry"
    class="button quiet"
    :class="{ icon }"
    :aria-label="icon && entry.title"
    :title="entry.shortcut ? `${entry.title} (${describeShortcut(entry.shortcut)})` : entry.title"
    :disabled="!entry.isEnabled"
    @click="entry.run()"
  >
    <component :is="icon" v-if="icon" :size="16" />
    <slot v-else>{{ entry.title }}</slot>
  </button>
</template>
