<script setup lang="ts">
import { Copy, Plus } from '@lucide/vue';
import { computed } from 'vue';
import type { Component } from '@core/model/model';
import { addConfiguration } from '../editing/create';
import { useShownRows } from './shown-rows';

/** Picks the configuration that the rows below it edit; none stands for what is shared. */
const { component } = defineProps<{ component: Component }>();
const chosen = defineModel<string | undefined>();
const names = computed(() =>
  component.configurations.flatMap(({ name, span }) => (span ? name : [])),
);
const { shown, hidden, showMore } = useShownRows(() => names.value, 20);
/** The chosen one shows even where the list is cut short. */
const chips = computed(() => new Set([undefined, ...shown.value, chosen.value]));

async function add(copyOf?: string): Promise<void> {
  chosen.value =
    (await addConfiguration(component.name, copyOf, { keepsSelection: true })) ?? chosen.value;
}
</script>

<template>
  <span class="label">Configuration</span>
  <div class="chips">
    <button
      v-for="name in names.length > 0 ? chips : []"
      :key="name ?? ''"
      class="chip"
      :aria-pressed="name === chosen"
      @click="chosen = name"
    >
      <span class="truncate">{{ name ?? 'shared' }}</span>
    </button>
    <button v-if="hidden > 0" class="chip add" @click="showMore">{{ hidden }} more…</button>
    <span class="adding"
      ><button class="chip add" aria-label="Add a configuration" @click="add()">
        <Plus :size="12" /> {{ names.length > 0 ? '' : 'Configuration' }}
      </button>
      <button v-if="chosen" class="chip add" :title="`Duplicate ${chosen}`" @click="add(chosen)">
        <Copy :size="12" /></button
    ></span>
  </div>
</template>

<style scoped>
.adding {
  display: flex;
  gap: 4px;
}

.chips .chip[aria-pressed='true'] {
  border-color: transparent;
  background: var(--accent-soft);
  color: var(--accent);
  font-weight: 600;
}
</style>
