<script setup lang="ts">
import { computed, watch, watchEffect } from 'vue';
import { inflate, isSameRect, snapUp, type Rect } from '@core/diagram/geometry';
import ConnectorLayer from '../behavior/ConnectorLayer.vue';
import LocationTags from '../behavior/LocationTags.vue';
import { showConflict } from '../conflict/graph-marks';
import { lightInvolvedPorts } from '../verify/lit-ports';
import { useCheck } from '../stores/check';
import { useModel } from '../stores/model';
import { usePreferences } from '../stores/preferences';
import BlockLayer from './BlockLayer.vue';
import CanvasNotes from './CanvasNotes.vue';
import { useChosen } from './chosen';
import { useDrawing } from './drawing';
import FeedbackLayer from './FeedbackLayer.vue';
import type { Graph } from './graph';
import PointerNote from './PointerNote.vue';
import { useInteraction } from './interaction';
import LabelLayer from './LabelLayer.vue';
import LevelValues from './LevelValues.vue';
import NameField from './NameField.vue';
import NextStep from './NextStep.vue';
import ViewControls from './ViewControls.vue';
import { useViewport } from './viewport';

/** Below this zoom, lettering is too small to read and blocks show only their names. */
const READABLE = 0.42;
const DOT_PITCH = 20;
const CULLING_STEP = 200;

const { graph } = defineProps<{ graph: Graph }>();
const drawing = useDrawing();
const chosen = useChosen();
const check = useCheck();
const compiled = useModel();
const preferences = usePreferences();

watch(
  () => drawing.scene,
  (scene) => graph.show(scene),
  { immediate: true },
);
watch(
  () => preferences.theme,
  () => graph.restyle(),
  { flush: 'post' },
);
watch(
  () => chosen.ids,
  (ids) => graph.mark('chosen', ids),
  { immediate: true },
);
for (const name of ['dashed', 'unused', 'unserved'] as const) {
  watch(
    () => drawing.annotations?.[name],
    (ids) => graph.mark(name, ids ?? []),
    { immediate: true },
  );
}

const viewport = useViewport(graph);
const { camera } = viewport;
const feedback = useInteraction(graph, viewport);
showConflict(graph, viewport);
lightInvolvedPorts(graph);

const renamed = computed(() => {
  const { scene } = drawing;
  const id = feedback.renaming ?? '';
  const item = (scene?.diagram.blocks.get(id) ?? scene?.diagram.ports.get(id))?.item;
  if (!scene || !item) return undefined;
  const { x, y } = scene.blocks.get(id) ?? scene.ports.get(id)!;
  const { pan, zoom } = camera.value;
  return { item, at: { x: pan.x + x * zoom + 2, y: pan.y + y * zoom + 2 } };
});

const isDistant = computed(() => camera.value.zoom < READABLE);
watchEffect(() => {
  const { blocks = [], ports = [], wires = [] } = (isDistant.value && drawing.diagram) || {};
  graph.mark(
    'distant',
    [...blocks, ...ports, ...wires].map(([id]) => id),
  );
});
const transform = computed(() => {
  const { pan, zoom } = camera.value;
  return `translate(${pan.x} ${pan.y}) scale(${zoom})`;
});
const dots = computed(() => {
  const { pan, zoom } = camera.value;
  const pitch = DOT_PITCH * zoom * 2 ** Math.max(0, Math.ceil(Math.log2(0.7 / zoom)));
  return {
    backgroundSize: `${pitch}px ${pitch}px`,
    backgroundPosition: `${pan.x - pitch / 2}px ${pan.y - pitch / 2}px`,
  };
});
/** Only what is in or near the view is lettered. */
const near = computed((last?: Rect): Rect => {
  const { x = 0, y = 0, width = 0, height = 0 } = drawing.view ?? {};
  const [left, top, across, down] = [x, y, width, height].map((length) =>
    snapUp(length, CULLING_STEP),
  );
  const next = inflate({ x: left!, y: top!, width: across!, height: down! }, 2 * CULLING_STEP);
  return last && isSameRect(last, next) ? last : next;
});
const layerClasses = computed(() => ({ stale: compiled.isStale, outdated: check.isBehindModel }));
</script>

<template>
  <div v-if="drawing.scene?.blocks.size" class="layer under dots" :style="dots" />
  <template v-if="drawing.scene">
    <svg class="layer under" :class="layerClasses">
      <g :transform="transform">
        <BlockLayer :scene="drawing.scene" :near="near" :is-distant="isDistant" />
      </g>
    </svg>
    <svg class="layer" :class="layerClasses">
      <g :transform="transform">
        <ConnectorLayer />
        <LocationTags />
        <LabelLayer
          v-if="!isDistant"
          :scene="drawing.scene"
          :annotations="drawing.annotations!"
          :near="near"
        />
      </g>
    </svg>
  </template>
  <svg class="layer">
    <FeedbackLayer :transform="transform" :feedback="feedback" />
  </svg>
  <NextStep :is-faded="!!feedback.ghost" />
  <CanvasNotes />
  <div v-if="drawing.scene" class="foot">
    <LevelValues />
    <ViewControls :zoom="camera.zoom" />
  </div>
  <NameField
    v-if="renamed"
    v-bind="renamed"
    :room-width="graph.cy.width()"
    @close="feedback.renaming = undefined"
  />
  <PointerNote
    :note="feedback.hint"
    :area="graph.cy.container()!.parentElement!"
    :is-stale="check.isStale"
  />
</template>

<style scoped>
.layer {
  --value: var(--text);
  --wire-value: var(--text);
  --gauge: var(--budget);
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
  pointer-events: none;
  text-rendering: geometricPrecision;
}

.outdated {
  --value: var(--text-faint);
  --wire-value: var(--text-faint);
  --gauge: var(--border-strong);
  --ok: var(--text-faint);
  --ok-soft: var(--hover);
}

.under {
  z-index: -1;
}

.dots {
  background-image: radial-gradient(circle, var(--canvas-dot) 1px, transparent 1.3px);
  /* In a layer of their own, they are not painted again with each change to a block. */
  will-change: transform;
}

.foot {
  position: absolute;
  inset: auto 10px 8px;
  display: flex;
  align-items: center;
  gap: 10px;
  pointer-events: none;
}
</style>
