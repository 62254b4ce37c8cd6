<script setup lang="ts">
import { computed } from 'vue';
import { occupancyOf } from '@core/behavior/view/occupancy';
import { variablesOf } from '@core/behavior/view/state-rows';
import { textWidth, truncate } from '@core/diagram/text-width';
import { type Card, CARD } from './machine-cards';
import MachineArrow from './MachineArrow.vue';
import MachineLocation from './MachineLocation.vue';
import { usePickedText } from './picked-text';
import { useShownRun } from './playback';

const { card } = defineProps<{ card: Card }>();
defineEmits<{ open: [] }>();
const run = useShownRun();
const text = usePickedText();

const occupancy = computed(() => {
  const { playback } = run;
  if (!playback || !card.automata) return undefined;
  const followed = playback.followed.value ?? -1;
  const automata = card.automata.includes(followed) ? [followed] : card.automata;
  return occupancyOf(playback.moment, card.machine, automata);
});
const only = computed(() => {
  const automata = occupancy.value?.automata;
  return automata?.length === 1 ? automata[0] : undefined;
});
const values = computed(() =>
  only.value === undefined ? [] : variablesOf(run.playback!.moment, only.value),
);
const aside = computed(() => {
  const { component, configuration } = card.machine;
  const path = run.playback?.moment.system.automata[only.value ?? -1]?.path.split('.').at(-1);
  const count = occupancy.value && `×${occupancy.value.automata.length.toLocaleString('en')}`;
  const words = [path ?? count, configuration && `in ${configuration}`].filter(Boolean);
  return truncate(words.join(' '), 12, card.width - textWidth(component, 13) - 3 * CARD.padding);
});
const variablesTop = computed(() => CARD.header + card.layout.height);
</script>

<template>
  <g :data-machine="card.machine.component">
    <rect class="shadow" y="2" rx="8" :width="card.width" :height="card.height" />
    <rect
      class="body"
      rx="8"
      :width="card.width"
      :height="card.height"
      @click="text.pick(card.machine.place)"
      @dblclick="$emit('open')"
    />
    <path class="rule" :d="`M0 ${CARD.header}h${card.width}`" />
    <text class="name" :x="CARD.padding" y="21">
      {{ card.machine.component }}<tspan dx="6" class="aside">{{ aside }}</tspan>
    </text>

    <g :transform="`translate(${(card.width - card.layout.width) / 2} ${CARD.header})`">
      <MachineArrow
        v-for="(arrow, at) in card.layout.arrows"
        :key="at"
        :arrow
        :edges="card.machine.edges"
        :taken="occupancy?.taken"
      />
      <MachineLocation
        v-for="(location, at) in card.machine.locations"
        :key="at"
        :location
        :rect="card.layout.locations[at]!"
        :is-initial="at === 0"
        :count="occupancy?.counts[at] ?? 0"
        :is-counted="only === undefined"
        :is-deadlock="run.playback?.isDeadlock ?? false"
      />
    </g>

    <path v-if="card.machine.variables[0]" class="rule" :d="`M0 ${variablesTop}h${card.width}`" />
    <g
      v-for="({ name, place }, at) in card.machine.variables"
      :key="name"
      class="variable"
      :class="{ picked: text.has(place) }"
      :transform="`translate(0 ${variablesTop + (at + 1) * CARD.variable})`"
      @click="text.pick(place)"
    >
      <text class="aside" :x="CARD.padding">var {{ name }}</text>
      <text
        :x="card.width - CARD.padding"
        text-anchor="end"
        :class="{ changed: values[at]?.isChanged }"
      >
        {{ truncate(values[at]?.value ?? '', 12, card.width - textWidth(name, 12) - 52) }}
      </text>
    </g>
  </g>
</template>

<style scoped>
.shadow {
  fill: var(--backdrop);
  fill-opacity: 0.16;
}

.body {
  fill: var(--surface-raised);
  stroke: var(--border-strong);
}

.rule {
  stroke: var(--border);
}

.name {
  fill: var(--text);
  font-weight: 650;
  pointer-events: none;
}

.aside {
  fill: var(--text-muted);
  font-size: 12px;
  font-weight: 400;
}

.variable {
  fill: var(--text);
  font-size: 12px;
  cursor: pointer;
}

.changed,
.picked .aside {
  fill: var(--accent);
  font-weight: 650;
}
</style>
