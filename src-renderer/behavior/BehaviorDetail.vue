<script setup lang="ts">
import { computed, shallowRef, watch } from 'vue';
import { instantiate } from '@core/behavior/instantiate';
import { Timeline } from '@core/behavior/view/timeline';
import type { VerifyResult } from '@core/contract/verify';
import { choiceText } from '@core/verify/captions';
import WorkProgress from '../explore/WorkProgress.vue';
import { type Design, useDesignLoader } from './design';
import { Playback } from './playback';
import RunPlayer from './RunPlayer.vue';
import { useSimulator } from './simulator';

const { result, isOutdated } = defineProps<{ result: VerifyResult; isOutdated: boolean }>();
const simulator = useSimulator();
const { running, failure, isStale, load, stop } = useDesignLoader();
const played = shallowRef<{ design: Design; playback: Playback }>();

const sizes = computed(() => new Map(result.behavior?.sizes));
const invariant = computed(() => {
  const proof = result.behavior?.proof;
  if (!proof || proof.method === 'search') return undefined;
  if (proof.method !== 'any-size') return { title: 'Among its invariants', lines: proof.samples };
  const breaches = proof.tallies.map((tally) => tally.replace(' <= ', ' > '));
  return { title: 'At no size is there a state with', lines: [...proof.excluded, ...breaches] };
});

watch(() => result, replay, { immediate: true });

function replay(): void {
  const trace = result.behavior?.trace;
  if (!trace) return void (played.value = undefined);
  if (isOutdated) return;
  void load(choiceText(result), (design) => {
    const system = instantiate(design.root, (array) => sizes.value.get(array) ?? 1);
    const playback = new Playback(new Timeline(system, trace), design.root);
    if (design.choice !== choiceText(result) || playback.moment.position < trace.length)
      throw new Error('The trace does not fit the present design. Verify again.');
    played.value = { design, playback };
  });
}
</script>

<template>
  <section class="behavior" aria-label="Result">
    <p class="summary">{{ result.summary }}</p>
    <RunPlayer v-if="played" :playback="played.playback" :is-stale>
      <button
        class="button quiet"
        title="Go on from this step in the simulator"
        :disabled="isStale"
        @click="simulator.takeOver(played.design, sizes, played.playback.moment)"
      >
        Simulate
      </button>
    </RunPlayer>
    <WorkProgress v-if="running" v-bind="running" @cancel="stop('Cancelled.')" />
    <p v-else-if="failure" class="panel-note warning">
      {{ failure }} <button @click="replay">Try again</button>
    </p>
    <template v-if="invariant?.lines.length">
      <h3 class="section-title">{{ invariant.title }}</h3>
      <ul>
        <li v-for="line in invariant.lines" :key="line">{{ line }}</li>
      </ul>
    </template>
  </section>
</template>

<style scoped>
.behavior {
  display: flex;
  flex-direction: column;
  min-height: 0;
  overflow: hidden auto;
  user-select: text;
}

.summary {
  padding: 8px 14px 0;
}

li {
  padding: 2px 14px 2px 28px;
  font: var(--text-small) / 1.5 var(--font-mono);
  list-style: none;
  text-indent: -14px;
}
</style>
