<script setup lang="ts">
import { useElementSize } from '@vueuse/core';
import { computed, useTemplateRef } from 'vue';
import type { FrontPoint } from '@core/contract/front';
import { axisOf, CHARACTER_WIDTH, intervalOn, shortened } from './axis';
import { useBrowsing } from './browsing';
import { nearest, type Spot, useBrush } from './brush';
import type { Dimension } from './dimensions';

const { across, up } = defineProps<{ across: Dimension; up: Dimension }>();
const [TOP, RIGHT, BOTTOM] = [22, 14, 36];
const REACH = 24;

const browsing = useBrowsing();
const { width, height } = useElementSize(useTemplateRef<HTMLElement>('frame'));
const floor = computed(() => height.value - BOTTOM);
const y = computed(() => axisOf(up, [floor.value, TOP], 32));
const left = computed(
  () => 20 + CHARACTER_WIDTH * Math.max(1, ...y.value.ticks.map(({ text }) => text.length)),
);
const x = computed(() => axisOf(across, [left.value, width.value - RIGHT], 64));
const dotSize = computed(() => Math.max(3.5, Math.min(9, 60 / Math.sqrt(browsing.points.length))));

/** One path draws any number of dots. */
function dots(points: readonly FrontPoint[]): string {
  return points.map(({ id }) => `M${x.value.place(id)} ${y.value.place(id)}h0`).join('');
}
const everyDot = computed(() => (browsing.filters.size > 0 ? dots(browsing.points) : ''));
const passingDots = computed(() => dots(browsing.rows));
const needyDots = computed(() => dots(browsing.rows.filter(({ openNeeds }) => openNeeds !== '0')));

const brushed = computed(() => {
  const [xs, ys] = [x.value, y.value].map(({ dimension, scale }) => {
    const ends = browsing.filters.get(dimension.key) ?? scale.domain();
    return ends.map((end) => scale.copy().clamp(true)(end));
  });
  const isFiltered = [across, up].some(({ key }) => browsing.filters.has(key));
  return isFiltered ? `M${xs![0]} ${ys![0]}H${xs![1]}V${ys![1]}H${xs![0]}z` : '';
});

const pointAt = (at: Spot): number | undefined =>
  nearest(
    browsing.rows,
    (id) => Math.hypot(x.value.place(id) - at.x, y.value.place(id) - at.y),
    REACH,
  );

const { listeners } = useBrush({
  hover: (at) => (browsing.hovered = at && pointAt(at)),
  click(at, event) {
    const id = pointAt(at);
    if (id !== undefined) browsing.pick(id, event);
    else for (const { key } of [across, up]) browsing.filters.delete(key);
  },
  drag(from, to) {
    browsing.filters.set(across.key, intervalOn(x.value, from.x, to.x));
    browsing.filters.set(up.key, intervalOn(y.value, from.y, to.y));
  },
});

const titleOf = ({ title, goal }: Dimension): string =>
  `${shortened(title, width.value - 130)} · ${goal === 'minimize' ? 'less' : 'more'} is better`;
</script>

<template>
  <div ref="frame" class="chart" :class="{ pointing: browsing.hovered !== undefined }">
    <svg v-if="height > TOP + BOTTOM" role="img" aria-label="Scatter plot" v-on="listeners">
      <g v-for="{ at, text } in y.ticks" :key="at">
        <line class="grid" :x1="left" :x2="width - RIGHT" :y1="at" :y2="at" />
        <text :x="left - 6" :y="at" dy="0.35em" text-anchor="end">{{ text }}</text>
      </g>
      <g v-for="{ at, text } in x.ticks" :key="at">
        <line class="grid" :x1="at" :x2="at" :y1="TOP" :y2="floor" />
        <text :x="at" :y="floor + 14" text-anchor="middle">{{ text }}</text>
      </g>
      <path class="axis" :d="`M${left} ${TOP}V${floor}H${width - RIGHT}`" />
      <text class="title" x="14" y="13">{{ titleOf(up) }}</text>
      <text class="title" :x="width - RIGHT" :y="height - 7" text-anchor="end">
        {{ titleOf(across) }}
      </text>
      <path class="brushed" :d="brushed" />
      <path class="data filtered-out" :d="everyDot" :stroke-width="dotSize" />
      <path class="data" :d="passingDots" :stroke-width="dotSize" />
      <path class="data needy" :d="needyDots" :stroke-width="dotSize" />
      <path class="data hollow" :d="needyDots" :stroke-width="dotSize / 2" />
      <circle
        v-for="{ role, id } in browsing.marks"
        :key="role"
        class="mark"
        :class="role"
        :cx="x.place(id)"
        :cy="y.place(id)"
        :r="dotSize / 2 + 3.5"
      />
    </svg>
  </div>
</template>
