<script setup lang="ts">
import { ChevronDown, ChevronRight } from '@lucide/vue';
import { computed } from 'vue';
import { readStep } from '@core/contract/instance-path';
import { useInstances } from '../stores/instances';
import { useLevel } from '../stores/level';
import type { InstanceRow } from './instance-rows';

const INDENT = 12;
/** Deeper rows would leave no room for their names. */
const MAX_INDENTS = 8;

const { row } = defineProps<{ row: InstanceRow }>();
const instances = useInstances();
const level = useLevel();
const step = computed(() => readStep(row.step));
</script>

<template>
  <span class="instance" :style="{ paddingLeft: `${Math.min(row.depth, MAX_INDENTS) * INDENT}px` }">
    <span v-if="row.hasParts" class="twisty" @click.stop="instances.toggle(row)" @dblclick.stop>
      <component :is="row.isExpanded ? ChevronDown : ChevronRight" :size="14" />
    </span>
    <span v-else class="twisty" />
    <span v-if="row.more" class="more truncate" @click="instances.open(row, 'tree')" @dblclick.stop>
      {{ row.more.toLocaleString() }} more {{ row.step }}…
    </span>
    <template v-else>
      <span
        class="name"
        :class="{ open: row.path === level.path, absent: row.isAbsent }"
        :title="`${row.path || row.step}${row.isAbsent ? ' (absent in this solution)' : ''}`"
      >
        <span class="truncate">{{ step.member }}</span>{{
          step.index === undefined ? '' : `[${step.index}]`
        }}
      </span>
      <span v-if="row.parent && row.component.name !== row.step" class="type">
        <span class="truncate">{{ row.component.name }}</span>
      </span>
    </template>
  </span>
</template>

<style scoped>
.instance {
  display: flex;
  align-items: center;
  min-width: 0;
  height: 100%;
}

/* An index outlasts the name, since it alone tells the elements apart. */
.name {
  display: flex;
  min-width: 0;
}

.open {
  font-weight: 600;
}

.absent {
  color: var(--text-muted);
  font-style: italic;
}

.type {
  flex: 1 1 0;
  margin-left: 6px;
  color: var(--text-muted);
  font-size: var(--text-small);
  container-type: inline-size;
}

/* A letter and an ellipsis would say nothing. */
.type > span {
  display: block;

  @container (width < 44px) {
    display: none;
  }
}

.more {
  color: var(--accent);
  cursor: pointer;
}
</style>
