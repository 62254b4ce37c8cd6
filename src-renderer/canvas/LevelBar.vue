<script setup lang="ts">
import { Check, CircleX, Plus } from '@lucide/vue';
import { computed } from 'vue';
import { configurationsOf } from '@core/diagram/block-shape';
import MachineSwitch from '../behavior/MachineSwitch.vue';
import { useConflictMarks } from '../conflict/diagram-marks';
import { useCheck } from '../stores/check';
import { useCommands } from '../stores/commands';
import { useLevel } from '../stores/level';
import { usePopupMenu } from '../stores/popup-menu';
import { useSelection } from '../stores/selection';
import TabStrip from '../ui/TabStrip.vue';
import { useDrawing } from './drawing';
import LevelTrail from './LevelTrail.vue';

const level = useLevel();
const drawing = useDrawing();
const check = useCheck();
const conflict = useConflictMarks();
const commands = useCommands();
const names = computed(() => [undefined, ...configurationsOf(level.component!)]);

function open(name: string | undefined): void {
  level.openTab(name);
  useSelection().select([level.item!], 'canvas');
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
    <TabStrip label="Configurations" :class="{ alone: names.length === 1 }">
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
    </TabStrip>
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
.pane-bar > .tab-strip {
  min-width: 110px;
}

.pane-bar > .alone {
  flex: none;
  min-width: 0;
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
