<script setup lang="ts">
import { watch } from 'vue';
import { useCommands } from '../stores/commands';
import { useView } from '../stores/view';
import { useMachines } from './machines';

const machines = useMachines();
const view = useView();

// The keyboard goes along to the diagram that takes the other's place.
watch(
  () => machines.isShown,
  () => document.activeElement?.closest('[data-pane=canvas] [data-focus]') && view.focus('canvas'),
  { flush: 'sync' },
);

useCommands().register([
  {
    id: 'diagram.machines',
    title: 'State Machines',
    menu: 'Diagram',
    group: 70,
    isEnabled: () => machines.behaviors.length > 0,
    isChecked: () => machines.isShown,
    run(): Promise<void> {
      machines.isShown = !machines.isShown;
      return view.focus('canvas');
    },
  },
]);
</script>

<template>
  <div
    v-if="machines.behaviors.length > 0"
    class="segments switch"
    role="group"
    aria-label="Kind of diagram"
  >
    <button :aria-pressed="!machines.isShown" @click="machines.isShown = false">Parts</button>
    <button :aria-pressed="machines.isShown" @click="machines.isShown = true">Behaviour</button>
  </div>
</template>

<style scoped>
.switch {
  flex: none;
  margin: 0 -6px 0 auto;
  font-size: var(--text-small);
}
</style>
