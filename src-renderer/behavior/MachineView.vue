<script setup lang="ts">
import { LoaderCircle, Minus, Plus } from '@lucide/vue';
import { computed, useTemplateRef, watch } from 'vue';
import { pack } from '@core/behavior/view/pack';
import { boundsOf, type Rect } from '@core/diagram/geometry';
import { useLevel } from '../stores/level';
import { useModel } from '../stores/model';
import { useCamera } from './camera';
import { useMachineCards } from './machine-cards';
import MachineCard from './MachineCard.vue';
import { usePickedText } from './picked-text';
import { useShownRun } from './playback';

const ZOOM_STEP = 1.25;
const PAN_STEP = 60;
/** Below this zoom, following an instance brings its machine closer. */
const READABLE = 0.75;
/** These mean the same here as among the blocks. Any other would act on a block that is hidden. */
const SHARED_KEYS = /^(\[|\]|F[167])$/;

const compiled = useModel();
const level = useLevel();
const run = useShownRun();
const text = usePickedText();
const surface = useTemplateRef('surface');
const cards = useMachineCards();
const { camera, room, fit, zoomBy, panBy } = useCamera(surface, () => boundsOf(rects.value));
const rects = computed((): Rect[] => pack(cards.value ?? [], room.value));

const KEYS: Record<string, () => void> = {
  f: () => fit(),
  '0': () => zoomBy(1 / camera.value.zoom),
  '+': () => zoomBy(ZOOM_STEP),
  '=': () => zoomBy(ZOOM_STEP),
  '-': () => zoomBy(1 / ZOOM_STEP),
  ArrowLeft: () => panBy({ x: PAN_STEP, y: 0 }),
  ArrowRight: () => panBy({ x: -PAN_STEP, y: 0 }),
  ArrowUp: () => panBy({ x: 0, y: PAN_STEP }),
  ArrowDown: () => panBy({ x: 0, y: -PAN_STEP }),
  Escape: text.clear,
};

watch([() => level.path, () => level.root?.name], () => fit());
watch(
  () => run.playback?.followed.value,
  (followed) => {
    fit();
    const at = cards.value?.findIndex(({ automata }) => automata?.includes(followed ?? -1)) ?? -1;
    if (at >= 0 && camera.value.zoom < READABLE) fit(rects.value[at]);
  },
);

function press(event: KeyboardEvent): void {
  if (event.ctrlKey || event.metaKey || event.altKey || SHARED_KEYS.test(event.key)) return;
  event.stopPropagation();
  KEYS[event.key]?.();
}
</script>

<template>
  <div class="machines" @keydown="press">
    <div
      ref="surface"
      class="surface"
      tabindex="0"
      role="group"
      aria-label="State machines"
      data-focus
    >
      <svg :class="{ stale: compiled.isStale }">
        <defs>
          <marker
            v-for="tone in ['text-muted', 'accent']"
            :id="`head-${tone}`"
            :key="tone"
            markerUnits="userSpaceOnUse"
            refX="7"
            orient="auto"
            overflow="visible"
          >
            <path d="M0-4L8 0 0 4z" :fill="`var(--${tone})`" />
          </marker>
        </defs>
        <g :transform="`translate(${camera.pan.x} ${camera.pan.y}) scale(${camera.zoom})`">
          <MachineCard
            v-for="(card, at) in cards"
            :key="card.machine.key"
            :card
            :transform="`translate(${rects[at]!.x} ${rects[at]!.y})`"
            @open="fit(rects[at])"
          />
        </g>
      </svg>
    </div>
    <p v-if="!cards" class="empty-state" role="status">
      <LoaderCircle class="spin" :size="16" /> Laying out…
    </p>
    <div class="card controls" role="toolbar" aria-label="View of the machines">
      <button class="button quiet" title="Fit to View (F)" @click="fit()">Fit</button>
      <button class="button quiet icon" aria-label="Zoom Out" @click="zoomBy(1 / ZOOM_STEP)">
        <Minus :size="16" />
      </button>
      <button class="button quiet icon" aria-label="Zoom In" @click="zoomBy(ZOOM_STEP)">
        <Plus :size="16" />
      </button>
    </div>
  </div>
</template>

<style scoped>
.machines {
  position: absolute;
  inset: var(--bar-height) 0 0;
  background: var(--canvas);
}

.surface,
.surface > svg,
.empty-state {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
  outline: none;
  text-rendering: geometricPrecision;
}

.controls {
  position: absolute;
  inset: auto 10px 8px auto;
  display: flex;
  padding: 1px;
  border-radius: 8px;
  box-shadow: var(--shadow);
  font-size: var(--text-small);
}
</style>
