<script setup lang="ts">
import { Check, CircleX, Plus } from '@lucide/vue';
import { computed, nextTick, useTemplateRef, watch } from 'vue';
import { configurationsOf } from '@core/diagram/block-shape';
import MachineSwitch from '../behavior/MachineSwitch.vue';
import { useConflictMarks } from '../conflict/diagram-marks';
import { useCheck } from '../stores/check';
import { useCommands } from '../stores/commands';
import { useLevel } from '../stores/level';
import { usePopupMenu } from '../stores/popup-menu';
import { useSelection } from '../stores/selection';
import { useDrawing } from './drawing';
import LevelTrail from './LevelTrail.vue';

const level = useLevel();
const drawing = useDrawing();
const check = useCheck();
const conflict = useConflictMarks();
const commands = useCommands();
const tabs = useTemplateRef('tabs');
const names = computed(() => [undefined, ...configurationsOf(level.component!)]);

watch(
  () => [level.path, level.configuration],
  () =>
    tabs.value
      ?.querySelector('[aria-selected=true]')
      ?.scrollIntoView({ inline: 'nearest', block: 'nearest' }),
  { flush: 'post' },
);

function open(name: string | undefined): void {
  level.openTab(name);
  useSelection().select([level.item!], 'canvas');
}

async function step(by: number): Promise<void> {
  open(names.value.at((names.value.indexOf(level.configuration) + by) % names.value.length));
  await nextTick();
  tabs.value!.querySelector<HTMLElement>('[aria-selected=true]')!.focus();
}

function offer(event: MouseEvent, name: string | undefined): void {
  open(name);
  usePopupMenu().open(
    event,
    [
      commands.entries('add.configuration'),
      name === undefined
        ? []
        : commands.entries(
            'configuration.rename',
            'configuration.duplicate',
            'configuration.delete',
          ),
    ].filter((group) => group.length > 0),
  );
}
</script>

<template>
  <div class="pane-bar">
    <LevelTrail />
    <div
      ref="tabs"
      class="tabs"
      role="tablist"
      aria-label="Configurations"
      @wheel.passive="tabs!.scrollLeft += $event.deltaY"
      @keydown.left.prevent="step(-1)"
      @keydown.right.prevent="step(1)"
    >
      <button
        v-for="name in names"
        :key="name ?? ''"
        class="tab"
        role="tab"
        :aria-selected="name === level.configuration"
        :tabindex="name === level.configuration ? 0 : -1"
        :title="name ? undefined : 'What every configuration has'"
        @click="open(name)"
        @dblclick="name && commands.run('configuration.rename')"
        @contextmenu.prevent="offer($event, name)"
      >
        <Check
          v-if="name && name === drawing.solved?.configuration"
          :size="14"
          class="elected"
          :class="{ stale: check.isStale }"
          role="img"
          aria-label="elected"
          :aria-hidden="false"
        />
        {{ name ?? 'shared' }}
        <CircleX
          v-if="conflict.tabs.has(name)"
          :size="13"
          class="conflict"
          role="img"
          aria-label="holds part of the conflict"
          :aria-hidden="false"
        />
      </button>
    </div>
    <button
      class="tab add"
      title="Add a configuration"
      aria-label="Add a configuration"
      @click="commands.run('add.configuration')"
    >
      <Plus :size="14" /><span v-if="names.length < 3">configuration</span>
    </button>
    <MachineSwitch />
  </div>
</template>

<style scoped>
.tabs {
  display: flex;
  flex: 0 1 auto;
  align-self: stretch;
  gap: 16px;
  min-width: 90px;
  overflow-x: auto;
  scrollbar-width: none;
}

.tabs:has(> :only-child) {
  min-width: 0;
  flex: none;
}

.tab {
  gap: 4px;
}

.conflict {
  color: var(--danger);
}

.elected {
  color: var(--ok);
  stroke-width: 3;
}
</style>
