<script setup lang="ts">
import { Bookmark, Check, ChevronDown, ChevronUp, TriangleAlert } from '@lucide/vue';
import { computed, ref } from 'vue';
import type { FrontPoint } from '@core/contract/front';
import { unservedText } from '@core/solution/listing';
import VirtualList from '../ui/VirtualList.vue';
import { useBrowsing } from './browsing';
import type { Dimension } from './dimensions';
import { useFront } from './front';

const CHARACTER_WIDTH = { title: 6.6, cell: 7.8 };
const ARROW_WIDTH = 12;
const [MARK_WIDTH, CELL_PADDING, WIDEST] = [24, 14, 200];

/** A longer title goes on two lines. */
const TITLE_LINE = 16;

const browsing = useBrowsing();
const front = useFront();
const scrolled = ref(0);
/** The list tells which row was picked, but not which keys were down. */
let press: MouseEvent | undefined;

const hasNeeds = computed(() => browsing.points.some(({ openNeeds }) => openNeeds !== '0'));
const widths = computed(() => [
  MARK_WIDTH * (hasNeeds.value ? 1.75 : 1),
  ...browsing.dimensions.map(({ title, texts, labels }) => {
    const longest = (labels ?? texts).reduce((most, it) => Math.max(most, it.length), 0);
    const heading = Math.min(title.length, TITLE_LINE) * CHARACTER_WIDTH.title + ARROW_WIDTH;
    const content = Math.max(heading, longest * CHARACTER_WIDTH.cell);
    return Math.min(WIDEST, Math.ceil(content) + CELL_PADDING);
  }),
]);
const layout = computed(() => ({
  '--columns': widths.value.map((width) => `${width}px`).join(' '),
  '--width': `${widths.value.reduce((sum, width) => sum + width)}px`,
}));
const active = computed(() => browsing.rows.findIndex(({ id }) => id === front.picked));

function orderOf({ key, goal }: Dimension): 'ascending' | 'descending' | undefined {
  if (key !== browsing.sorting.key) return undefined;
  return browsing.sorting.isReversed === (goal === 'maximize') ? 'ascending' : 'descending';
}

function pick({ id }: FrontPoint): void {
  browsing.pick(id, press);
  press = undefined;
}
</script>

<template>
  <div
    class="table"
    :style="layout"
    @click.capture="press = $event"
    @keydown.capture="press = undefined"
  >
    <div class="columns heading" role="row" :style="{ translate: `${-scrolled}px` }">
      <span />
      <button
        v-for="dimension in browsing.dimensions"
        :key="dimension.key"
        role="columnheader"
        :class="{ number: dimension.goal }"
        :aria-sort="orderOf(dimension)"
        :title="`Sort by ${dimension.title}`"
        @click="browsing.sortBy(dimension.key)"
      >
        <span class="title">{{ dimension.title }}</span>
        <component
          :is="orderOf(dimension) === 'ascending' ? ChevronUp : ChevronDown"
          v-if="orderOf(dimension)"
          :size="12"
        />
      </button>
    </div>
    <VirtualList
      v-slot="{ item, id }"
      role="grid"
      aria-label="Optimal points"
      :items="browsing.rows"
      :row-height="26"
      :active
      @pick="pick"
      @scroll="scrolled = $event.target.scrollLeft"
      @pointerleave="browsing.hovered = undefined"
    >
      <div
        :id
        role="row"
        class="columns"
        :class="{ hovered: item.id === browsing.hovered }"
        :aria-selected="item.id === front.picked"
        @pointerenter="browsing.hovered = item.id"
      >
        <span class="marks">
          <Check
            v-if="item.id === front.picked"
            class="picked"
            :size="13"
            :stroke-width="3"
            aria-label="picked"
          />
          <Bookmark
            v-else-if="item.id === browsing.held"
            class="held"
            :size="13"
            aria-label="held"
          />
          <span
            v-if="item.openNeeds !== '0'"
            class="needs"
            :title="unservedText(BigInt(item.openNeeds))"
          >
            <TriangleAlert :size="13" :aria-label="unservedText(BigInt(item.openNeeds))" />
          </span>
        </span>
        <span
          v-for="({ key, goal, texts }, at) in browsing.dimensions"
          :key
          role="gridcell"
          class="truncate"
          :class="goal ? 'number' : 'muted'"
          :title="goal ? item.objectives[at]!.exact : texts[item.id]"
        >
          {{ texts[item.id] }}
        </span>
      </div>
    </VirtualList>
  </div>
</template>

<style scoped>
.table {
  display: flex;
  flex-direction: column;
  min-width: 0;
  min-height: 0;
  overflow: clip;
  font-variant-numeric: tabular-nums;
}

.table [role='grid'] {
  overflow-x: auto;
}

[role='grid'] > :deep(div) {
  min-width: var(--width);
}

.columns {
  display: grid;
  grid-template-columns: var(--columns);
  align-items: center;
  min-width: var(--width);
  box-shadow: inset 0 -1px var(--hover);
  cursor: pointer;
}

.columns > * {
  padding: 0 7px;
}

.heading {
  flex: 0 0 30px;
  color: var(--text-muted);
  font-size: var(--text-small);
  font-weight: 550;
}

.title {
  display: -webkit-box;
  overflow: hidden;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 2;
  line-height: 13px;
  overflow-wrap: anywhere;
}

.heading svg {
  flex: none;
}

.heading button,
.marks,
.needs {
  display: flex;
  align-items: center;
}

.heading button:hover,
[aria-sort] {
  color: var(--text);
}

.number {
  justify-content: end;
  text-align: right;
}

.hovered {
  background: var(--hover);
}

[aria-selected='true'] {
  background: var(--accent-soft);
}

.columns > .marks {
  padding-right: 0;
}

.picked {
  color: var(--ok);
}

.held {
  color: var(--budget);
}

.needs {
  margin-left: auto;
  color: var(--warning);
}
</style>
