<script setup lang="ts">
import { computed } from 'vue';
import { partsIn } from '@core/diagram/complete-layout';
import { useCommands } from '../stores/commands';
import { useLevel } from '../stores/level';
import { useModel } from '../stores/model';
import { useDrawing } from './drawing';

defineProps<{ isFaded: boolean }>();
const commands = useCommands();
const compiled = useModel();
const level = useLevel();
const drawing = useDrawing();

const stage = computed(() => {
  const { diagram } = drawing;
  if (!compiled.model || compiled.isStale) return undefined;
  if (!diagram) return 'nothing';
  if (diagram.blocks.size > 0) return undefined;
  if (withParts.value.length > 0 && !level.configuration) return 'in-configurations';
  return drawing.scene!.frame ? 'leaf' : 'no-blocks';
});
const withParts = computed(
  () => level.component?.configurations.filter((one) => partsIn(one) > 0).slice(0, 4) ?? [],
);
</script>

<template>
  <div v-if="stage" class="empty-state next" :class="{ faded: isFaded }" data-next-step>
    <template v-if="stage === 'in-configurations'">
      <p>The configurations share no parts. Each has its own:</p>
      <div class="buttons">
        <button
          v-for="{ name } in withParts"
          :key="name"
          class="button"
          @click="level.openTab(name)"
        >
          {{ name }}
        </button>
      </div>
    </template>
    <template v-else-if="stage === 'leaf'">
      <h2>No parts inside</h2>
      <p>Drop a component here to add one,<br />or a channel or budget to add a port.</p>
    </template>
    <template v-else>
      <svg
        width="220"
        height="104"
        viewBox="0 0 220 104"
        fill="none"
        stroke-width="1.5"
        aria-hidden="true"
      >
        <g fill="var(--surface-raised)" stroke="var(--border-strong)">
          <rect x="1" y="1" width="72" height="38" rx="7" />
          <rect x="147" y="1" width="72" height="38" rx="7" />
        </g>
        <rect
          x="147"
          y="70"
          width="72"
          height="33"
          rx="7"
          stroke="var(--accent)"
          stroke-dasharray="4 4"
        />
        <path d="M183 80v13m-6.500-6.500h13" stroke="var(--accent)" stroke-linecap="round" />
        <path
          d="M73 20h74M70 15v10l9-5zM143 15v10l9-5z"
          stroke="var(--channel)"
          fill="var(--channel)"
          stroke-linejoin="round"
        />
        <path d="M183 43v23" stroke="var(--budget)" />
        <rect
          x="179"
          y="35"
          width="8"
          height="8"
          rx="1.500"
          stroke="var(--budget)"
          fill="var(--surface)"
        />
        <rect
          x="179"
          y="66"
          width="8"
          height="8"
          rx="1.500"
          stroke="var(--budget)"
          fill="var(--budget)"
        />
      </svg>
      <h2>
        {{ stage === 'nothing' ? 'Design a system' : `${level.component!.name} has no parts yet` }}
      </h2>
      <ol>
        <li>Drag <b>New component</b> here from the palette.</li>
        <li>Drop a <b>channel</b> or <b>budget</b> on it to add a port.</li>
        <li>Drag from port to port to link them.</li>
      </ol>
      <div class="buttons">
        <button
          v-if="stage === 'nothing'"
          class="button primary"
          @click="commands.run('add.system')"
        >
          New system
        </button>
        <button v-else class="button primary" @click="commands.run('add.instance')">
          Add a component
        </button>
      </div>
    </template>
  </div>
</template>

<style scoped>
.next {
  position: absolute;
  inset: 0 0 32px;
  padding: 0;
  overflow: hidden;
  pointer-events: none;
}

.faded {
  opacity: 0.3;
}

h2 {
  color: var(--text);
  font-size: 15px;
  font-weight: 650;
}

ol {
  margin: 0;
  padding-left: 20px;
  line-height: 1.7;
  text-align: left;
}

b {
  color: var(--text);
  font-weight: 550;
}

.buttons {
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  gap: 8px;
  margin-top: 4px;
  pointer-events: auto;
}

.button:not(.primary) {
  color: var(--text);
}
</style>
