<script setup lang="ts">
import { useElementSize } from '@vueuse/core';
import { computed, h, ref, useTemplateRef, type VNode } from 'vue';
import type { Timeline } from '@core/contract/timeline';
import type { Element } from '@core/markup/element';
import { MOST_WAVES, waveform } from '@core/verify/waveform';

const { timeline } = defineProps<{ timeline: Timeline }>();
const { width } = useElementSize(useTemplateRef('frame'));
const showsAll = ref(false);

const shownAtFirst = computed(() =>
  Math.min(MOST_WAVES, timeline.waves.filter(({ isInvolved }) => isInvolved).length),
);
const hidden = computed(() => timeline.waves.length - shownAtFirst.value);
const picture = computed(() =>
  waveform(timeline, width.value, (name) => `var(--${name})`, showsAll.value),
);
const WaveformPicture = (): VNode => nodeOf(picture.value);

function nodeOf({ tag, attributes, children }: Element): VNode {
  return h(
    tag,
    attributes,
    children.map((child) => (typeof child === 'string' ? child : nodeOf(child))),
  );
}
</script>

<template>
  <figure>
    <div ref="frame" class="frame"><WaveformPicture /></div>
    <figcaption>
      <span v-if="timeline.marks.length > 0"
        ><b>▶</b> trigger <b>╌┤</b> due by <b>─┤</b> must last to</span
      >
      <button v-if="hidden > 0" @click="showsAll = !showsAll">
        {{ showsAll ? 'Hide' : 'Show' }} {{ hidden }} other
        {{ hidden === 1 ? 'signal' : 'signals' }}
      </button>
    </figcaption>
  </figure>
</template>

<style scoped>
figure {
  flex: none;
  margin: 0;
}

.frame {
  overflow-x: auto;
  font-variant-numeric: tabular-nums;
}

.frame :deep(svg) {
  display: block;
}

figcaption {
  display: flex;
  justify-content: space-between;
  gap: 12px;
  margin-top: 2px;
  color: var(--text-muted);
  font-size: var(--text-small);
}

b,
button {
  color: var(--accent);
}

b:not(:first-child) {
  margin-left: 10px;
}

button:hover {
  text-decoration: underline;
}
</style>
