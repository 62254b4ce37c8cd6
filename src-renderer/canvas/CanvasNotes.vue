<script setup lang="ts">
import { Expand, Layers, LocateFixed, TriangleAlert } from '@lucide/vue';
import { computed } from 'vue';
import { countInstances } from '@core/diagram/count-instances';
import { boundsOf, inflate, overlaps } from '@core/diagram/geometry';
import { useCheck } from '../stores/check';
import { useCommands } from '../stores/commands';
import { useLevel } from '../stores/level';
import { useModel } from '../stores/model';
import { useSelection } from '../stores/selection';
import { useChosen } from './chosen';
import { useDrawing } from './drawing';
import { placesOf } from './selection-commands';

const MANY = 1e9;

const compiled = useModel();
const level = useLevel();
const drawing = useDrawing();
const check = useCheck();
const chosen = useChosen();

const instances = computed(() =>
  level.trail.length > 1
    ? countInstances(compiled.model!, level.root!.name, level.component!.name)
    : 1,
);
const electedElsewhere = computed(() =>
  drawing.solved && !drawing.reading && !check.isStale ? drawing.solved.configuration : undefined,
);
const isAbsent = computed(
  () =>
    check.result?.verdict.kind === 'consistent' &&
    !check.isStale &&
    level.trail.length > 1 &&
    check.levelAt(level.trail.at(-2)!.path) !== undefined &&
    check.stateAt(level.path)?.component !== level.component!.name,
);
const outOfView = computed(() => {
  const { scene, view } = drawing;
  const { single } = chosen;
  if (!scene || !view?.width || single?.kind !== 'block') return undefined;
  return overlaps(inflate(view, -20), boundsOf(placesOf(scene, single))) ? undefined : single.id;
});

function showError(): void {
  const error = compiled.diagnostics.find(({ code }) => code === 'syntax');
  if (error) void useSelection().reveal(error);
}
</script>

<template>
  <div class="notes">
    <button v-if="compiled.isStale" class="chip warning" data-stale @click="showError">
      <TriangleAlert :size="13" />
      <span class="truncate">Out of date: the text has a syntax error</span>
    </button>
    <span v-if="instances > 1" class="chip">
      <Layers :size="13" />
      <span class="truncate">
        Edits to {{ level.component!.name }} apply to
        {{
          instances === 2
            ? 'both'
            : instances < MANY
              ? `all ${instances.toLocaleString('en')}`
              : 'all its'
        }}
        instances
      </span>
    </span>
    <button v-if="electedElsewhere" class="chip" @click="level.openTab(electedElsewhere)">
      <span class="truncate"
        >Not elected. <span class="link">Show {{ electedElsewhere }}</span></span
      >
    </button>
    <span v-if="isAbsent" class="chip"
      ><span class="truncate">Not part of this solution</span></span
    >
    <button
      v-if="drawing.cramped.length > 0"
      class="chip"
      @click="useCommands().run('diagram.makeRoom')"
    >
      <Expand :size="13" />
      <span class="truncate link"
        >Make room for
        {{
          drawing.cramped.length === 1 ? drawing.cramped[0] : `${drawing.cramped.length} blocks`
        }}</span
      >
    </button>
    <button v-if="outOfView" class="chip" @click="useCommands().run('diagram.showSelection')">
      <LocateFixed :size="13" />
      <span class="truncate link">Scroll to {{ outOfView }}</span>
    </button>
  </div>
</template>

<style scoped>
.notes {
  position: absolute;
  inset: 8px 10px auto;
  display: flex;
  flex-wrap: wrap;
  justify-content: flex-end;
  gap: 6px;
  pointer-events: none;
}

.chip {
  max-width: 100%;
  height: 24px;
  padding: 0 10px;
  border-radius: 12px;
}

.chip:not(.warning) {
  background: var(--surface);
  color: var(--text-muted);
}

button {
  pointer-events: auto;
}

.link {
  color: var(--accent);
}
</style>
