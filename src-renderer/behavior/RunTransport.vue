<script setup lang="ts">
import {
  ChevronFirst,
  ChevronLast,
  ChevronLeft,
  ChevronRight,
  CircleCheck,
  OctagonX,
  Pause,
  Play,
} from '@lucide/vue';
import { useIntervalFn } from '@vueuse/core';
import { computed, watch } from 'vue';
import { usePickedText } from './picked-text';
import type { Playback } from './playback';

const STEP_MS = { slowest: 700, fastest: 50 };
/** A long trace plays faster, and then skips steps, so that it is over in about this time. */
const WHOLE_MS = 20_000;

const { playback } = defineProps<{ playback: Playback }>();
const text = usePickedText();
const position = computed(() => playback.moment.position);
const length = computed(() => playback.moment.steps.length);
const pace = computed(() =>
  Math.max(STEP_MS.fastest, Math.min(STEP_MS.slowest, WHOLE_MS / length.value)),
);
const { isActive: isPlaying, pause, resume } = useIntervalFn(advance, pace, { immediate: false });

watch([() => playback, () => playback.moment.steps], pause);

function advance(): void {
  playback.seek(position.value + Math.max(1, Math.round((length.value * pace.value) / WHOLE_MS)));
  if (position.value === length.value) pause();
}

function play(): void {
  if (position.value === length.value) playback.seek(0);
  resume();
}

function seek(wanted: number): void {
  pause();
  playback.seek(wanted);
}

const buttons = computed(() => [
  { label: 'To the start', icon: ChevronFirst, isEnabled: position.value > 0, run: () => seek(0) },
  {
    label: 'Step back',
    icon: ChevronLeft,
    isEnabled: position.value > 0,
    run: () => seek(position.value - 1),
  },
  isPlaying.value
    ? { label: 'Pause', icon: Pause, isEnabled: true, run: pause }
    : { label: 'Play', icon: Play, isEnabled: length.value > 0, run: play },
  {
    label: 'Step forward',
    icon: ChevronRight,
    isEnabled: position.value < length.value,
    run: () => seek(position.value + 1),
  },
  {
    label: 'To the end',
    icon: ChevronLast,
    isEnabled: position.value < length.value,
    run: () => seek(Infinity),
  },
]);
</script>

<template>
  <div class="transport" role="toolbar" aria-label="Run">
    <button
      v-for="({ label, icon, isEnabled, run }, at) in buttons"
      :key="at"
      class="button quiet icon"
      :aria-label="label"
      :title="label"
      :disabled="!isEnabled"
      @click="run()"
    >
      <component :is="icon" :size="15" />
    </button>
    <span class="muted position" role="status" data-position>
      {{ position.toLocaleString('en') }} of {{ length.toLocaleString('en') }}
    </span>
    <button
      v-for="{ kind, text: remark, source } in playback.standings"
      :key="remark"
      class="chip"
      :class="kind === 'finished' ? 'ok' : 'danger'"
      :title="remark"
      :data-standing="kind"
      @click="source && text.pickSource(source)"
    >
      <component :is="kind === 'finished' ? CircleCheck : OctagonX" :size="12" />
      <span class="truncate">{{ remark }}</span>
    </button>
    <span class="spacer" />
    <slot />
  </div>
</template>

<style scoped>
.transport {
  display: flex;
  flex: none;
  align-items: center;
  height: 37px;
  padding: 0 8px 0 6px;
  border-bottom: 1px solid var(--border);
}

.position {
  flex: none;
  margin: 0 8px 0 6px;
  font-variant-numeric: tabular-nums;
}

.chip {
  flex: 0 1 auto;
  min-width: 30px;
  margin-right: 6px;
  font-weight: 550;
}
</style>
