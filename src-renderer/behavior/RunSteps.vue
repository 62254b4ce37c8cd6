<script setup lang="ts">
import { computed, nextTick, onMounted, ref } from 'vue';
import VirtualList from '../ui/VirtualList.vue';
import { usePickedText } from './picked-text';
import type { Playback } from './playback';
import StepLabel from './StepLabel.vue';

const { playback } = defineProps<{ playback: Playback }>();
const text = usePickedText();
const isMounted = ref(false);

const steps = computed(() => playback.moment.steps);
const system = computed(() => playback.moment.system);
/** The first row is the initial state. */
const rows = computed(() => [
  undefined,
  ...steps.value.map(({ interaction }) => system.value.interactions[interaction]!),
]);
const active = computed({
  get: () => (isMounted.value ? playback.moment.position : -1),
  set: (position) => playback.seek(position),
});

// The list scrolls to a row when it becomes the active one.
onMounted(() => nextTick(() => (isMounted.value = true)));
</script>

<template>
  <section class="run-column">
    <h3>Steps</h3>
    <VirtualList
      v-slot="{ item, index, id }"
      v-model:active="active"
      role="listbox"
      aria-label="Steps of the run"
      :items="rows"
      :row-height="24"
      @pick="$event && text.pickSource($event.source)"
    >
      <div
        :id
        class="row"
        role="option"
        :aria-selected="index === active"
        :class="{ muted: index > active }"
        :title="item?.label"
      >
        <small class="number">{{ index }}</small>
        <StepLabel :label="item?.label ?? 'start'" />
      </div>
    </VirtualList>
  </section>
</template>

<style scoped>
.number {
  flex: none;
  min-width: 14px;
  text-align: right;
}

[aria-selected='true'] .truncate {
  font-weight: 600;
}
</style>
