<script setup lang="ts">
import { computed } from 'vue';
import { roundedPath } from '@core/diagram/rounded-path';
import type { ConnectorEntry } from '@core/diagram/connectors';
import { ENTRY_HEIGHT } from '@core/diagram/place-connectors';
import { locate, type Location } from '@core/model/model';
import { sourceText } from '@core/verify/captions';
import { useDrawing } from '../canvas/drawing';
import { useLevel } from '../stores/level';
import { useModel } from '../stores/model';
import { useConnectors } from './connectors';
import { usePickedText } from './picked-text';
import { useShownRun } from './playback';

const compiled = useModel();
const level = useLevel();
const drawing = useDrawing();
const connectors = useConnectors();
const text = usePickedText();
const run = useShownRun();

const fired = computed(() => {
  const { system, steps = [], position = 0 } = run.playback?.moment ?? {};
  const last = system?.interactions[steps[position - 1]?.interaction ?? -1];
  return last?.instance === level.path && !last.isStep ? last : undefined;
});

function placeOf({ rule }: ConnectorEntry): Location {
  return locate(compiled.model!, drawing.diagram!.component.name, rule.span);
}

function isFired({ label }: ConnectorEntry): boolean {
  return label === fired.value?.name || `.${fired.value?.label}`.endsWith(`.${label}`);
}

const isPicked = (entry: ConnectorEntry): boolean => text.has(placeOf(entry));
</script>

<template>
  <g
    v-for="{ id, rect, legs, entries, receivers } in connectors.placed"
    :key="id"
    class="connector"
    :class="{ lit: entries.some(isFired) || entries.some(isPicked) }"
  >
    <template v-for="{ block, route } in legs" :key="block">
      <path class="leg" :class="{ receiver: receivers.includes(block) }" :d="roundedPath(route)" />
      <circle
        :class="{ receiver: receivers.includes(block) }"
        :cx="route.at(-1)!.x"
        :cy="route.at(-1)!.y"
        r="3.5"
      />
    </template>
    <rect class="hub" v-bind="rect" rx="12" />
    <g
      v-for="(entry, at) in entries"
      :key="entry.label"
      class="entry"
      :class="{ fired: isFired(entry), picked: isPicked(entry) }"
      :transform="`translate(${rect.x} ${rect.y + 3 + at * ENTRY_HEIGHT})`"
      :data-interaction="entry.label"
      @click="text.pick(placeOf(entry))"
      @dblclick="text.open(placeOf(entry))"
    >
      <title>{{ sourceText(compiled.good!, placeOf(entry)) }}</title>
      <rect x="3" rx="9" :width="rect.width - 6" :height="ENTRY_HEIGHT" />
      <path d="M9 9l4-4 4 4-4 4z" />
      <text x="22" y="13">{{ entry.label }}</text>
    </g>
  </g>
</template>

<style scoped>
.connector {
  --tone: var(--syntax-type);
  stroke-width: 1.25;
}

.connector:hover {
  stroke-width: 2.25;
}

/* Where many legs cross, those that matter must stand out. */
.connector:not(.lit, :hover) .leg {
  opacity: 0.55;
}

.connector.lit {
  --tone: var(--accent);
  stroke-width: 2.25;
}

.leg {
  fill: none;
  stroke: var(--tone);
}

.leg.receiver {
  stroke-dasharray: 2 3;
}

circle {
  fill: var(--tone);
  stroke: var(--tone);
}

circle.receiver,
.hub {
  fill: var(--surface-raised);
  stroke: var(--tone);
}

.hub,
.entry {
  pointer-events: auto;
}

.entry {
  fill: var(--syntax-type);
  font-size: 12px;
  cursor: pointer;
}

.entry rect {
  fill: transparent;
}

.picked rect {
  fill: var(--accent-soft);
}

.fired {
  fill: var(--accent);
  font-weight: 650;
}
</style>
