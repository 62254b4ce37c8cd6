<script setup lang="ts">
import { computed } from 'vue';
import { LINE_HEIGHT, type MachineLayout } from '@core/behavior/view/machine-layout';
import type { MachineEdge } from '@core/behavior/view/machines';
import { roundedPath } from '@core/diagram/rounded-path';
import { usePickedText } from './picked-text';

const {
  arrow,
  edges,
  taken = undefined,
} = defineProps<{
  arrow: MachineLayout['arrows'][number];
  edges: readonly MachineEdge[];
  taken?: ReadonlySet<string>;
}>();
const text = usePickedText();

const path = computed(() => roundedPath(arrow.route));
const isTaken = (edge: number): boolean => taken?.has(`${edge} ${arrow.from}`) ?? false;
const isPicked = (edge: number): boolean => text.has(edges[edge]!.place);
</script>

<template>
  <g class="arrow">
    <path
      class="line"
      :class="{
        step: arrow.isStep,
        taken: arrow.edges.some(isTaken),
        picked: arrow.edges.some(isPicked),
      }"
      :d="path"
    />
    <path class="reach" :d="path" @click="text.pick(edges[arrow.edges[0]!]!.place)" />
    <g
      v-for="{ edge, top, lines } in arrow.captions"
      :key="edge"
      class="caption"
      :class="{ step: edges[edge]!.isStep }"
      :transform="`translate(${arrow.label.x} ${arrow.label.y + top})`"
      v-bind="text.buttonFor(edges[edge]!.place)"
      :data-edge="edges[edge]!.name"
      :data-taken="isTaken(edge)"
    >
      <title>
        {{ [edges[edge]!.isStep ? 'step' : 'on', lines[0], ...edges[edge]!.clauses].join(' ') }}
      </title>
      <rect y="-1" rx="4" :width="arrow.label.width" :height="lines.length * LINE_HEIGHT + 2" />
      <text
        v-for="(line, row) in lines"
        :key="row"
        x="3"
        :y="row * LINE_HEIGHT + 11"
        :class="row === 0 ? 'event' : 'clause'"
      >
        {{ line }}
      </text>
    </g>
  </g>
</template>

<style scoped>
.arrow {
  cursor: pointer;
}

.line {
  fill: none;
  stroke: var(--text-muted);
  stroke-width: 1.25;
  marker-end: url('#head-text-muted');
}

.line.step {
  stroke-dasharray: 4 3;
}

.line:is(.picked, .taken) {
  stroke: var(--accent);
  marker-end: url('#head-accent');
}

.line.taken {
  stroke-width: 2.5;
}

.reach {
  fill: none;
  stroke: transparent;
  stroke-width: 10;
}

.caption {
  outline: none;
}

.caption rect {
  fill: transparent;
}

.caption:is([aria-pressed='true'], :focus-visible) rect {
  fill: var(--accent-soft);
  stroke: var(--accent);
}

.event {
  fill: var(--text);
  font-size: 12px;
}

.step .event {
  font-style: italic;
}

[data-taken='true'] .event {
  fill: var(--accent);
  font-weight: 650;
}

.clause {
  fill: var(--text-muted);
  font-size: 11px;
}
</style>
