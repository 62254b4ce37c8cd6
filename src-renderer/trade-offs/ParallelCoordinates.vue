<script setup lang="ts">
import { useElementSize } from '@vueuse/core';
import { computed, useTemplateRef } from 'vue';
import type { FrontPoint } from '@core/contract/front';
import { type Axis, axisOf, intervalOn, shortened } from './axis';
import { useBrowsing } from './browsing';
import { nearest, type Spot, useBrush } from './brush';
import { varies } from './dimensions';

const [TOP, BOTTOM, SIDE] = [26, 12, 44];
const LEAST_GAP = 76;
const REACH = 10;
/** Lines are shared among this many faint paths, so that crowded places come out darker. */
const LAYERS = 24;

const browsing = useBrowsing();
const { width, height } = useElementSize(useTemplateRef<HTMLElement>('frame'));
const floor = computed(() => height.value - BOTTOM);
const axes = computed(() => {
  const room = Math.max(2, 1 + (width.value - 2 * SIDE) / LEAST_GAP);
  return browsing.dimensions
    .filter((dimension, at) => dimension.goal || (varies(dimension) && at + 1 <= room))
    .map((dimension) => {
      const isFlipped = dimension.goal !== 'maximize';
      return axisOf(dimension, isFlipped ? [TOP, floor.value] : [floor.value, TOP], 36);
    });
});
const gap = computed(() => (width.value - 2 * SIDE) / Math.max(1, axes.value.length - 1));
const xOf = (index: number): number => SIDE + index * gap.value;

const lineOf = (id: number): string =>
  `M${axes.value.map((axis, at) => `${xOf(at)} ${axis.place(id).toFixed(1)}`).join('L')}`;
const linesOf = (points: readonly FrontPoint[]): string =>
  points.map(({ id }) => lineOf(id)).join('');
const everyLine = computed(() => (browsing.filters.size > 0 ? linesOf(browsing.points) : ''));
const layers = computed(() =>
  Array.from({ length: LAYERS }, (_, layer) =>
    linesOf(browsing.rows.filter(({ id }) => id % LAYERS === layer)),
  ),
);
const opacity = computed(() =>
  Math.max(0.025, Math.min(0.6, 1.2 / Math.sqrt(browsing.rows.length))),
);

function brushOn({ dimension, scale }: Axis, x: number): string {
  const ends = browsing.filters.get(dimension.key)?.map((end) => scale.copy().clamp(true)(end));
  return ends ? `M${x - 7} ${ends[0]}h14V${ends[1]}h-14z` : '';
}

function axisNear({ x }: Spot): Axis {
  const index = Math.round((x - SIDE) / gap.value);
  return axes.value[Math.max(0, Math.min(axes.value.length - 1, index))]!;
}

function pointAt({ x, y }: Spot): number | undefined {
  const along = Math.max(0, Math.min(axes.value.length - 1, (x - SIDE) / gap.value));
  const [left, right] = [axes.value[Math.floor(along)]!, axes.value[Math.ceil(along)]!];
  const heightOf = (id: number): number =>
    left.place(id) + (right.place(id) - left.place(id)) * (along % 1);
  return nearest(browsing.rows, (id) => Math.abs(heightOf(id) - y), REACH);
}

const { listeners } = useBrush({
  hover: (at) => (browsing.hovered = at && pointAt(at)),
  click(at, event) {
    const id = pointAt(at);
    if (id !== undefined) browsing.pick(id, event);
    else browsing.filters.delete(axisNear(at).dimension.key);
  },
  drag(from, to) {
    const axis = axisNear(from);
    browsing.filters.set(axis.dimension.key, intervalOn(axis, from.y, to.y));
  },
});
</script>

<template>
  <div ref="frame" class="chart" :class="{ pointing: browsing.hovered !== undefined }">
    <svg v-if="height > TOP + BOTTOM" role="img" aria-label="Parallel coordinates" v-on="listeners">
      <title>Better is higher. Drag along an axis to filter.</title>
      <path class="data filtered-out" :d="everyLine" />
      <path
        v-for="(d, at) in layers"
        :key="at"
        class="data"
        :d
        stroke-width="1.5"
        :stroke-opacity="opacity"
      />
      <path
        v-for="{ role, id } in browsing.marks"
        :key="role"
        class="mark"
        :class="role"
        :d="lineOf(id)"
      />
      <g v-for="(axis, index) in axes" :key="axis.dimension.key" text-anchor="middle">
        <path class="axis" :d="`M${xOf(index)} ${TOP}V${floor}`" />
        <path class="brushed" :d="brushOn(axis, xOf(index))" />
        <text class="title" :x="xOf(index)" y="15">
          {{ shortened(axis.dimension.title, Math.min(gap, 2 * SIDE)) }}
          <title>{{ axis.dimension.title }}</title>
        </text>
        <text
          v-for="{ at, value, text } in axis.ticks"
          :key="value"
          class="halo"
          :x="xOf(index)"
          :y="at"
          dy="0.35em"
        >
          {{ shortened(text, Math.min(gap, 2 * SIDE)) }}
        </text>
      </g>
    </svg>
  </div>
</template>
