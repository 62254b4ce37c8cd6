<script setup lang="ts">
import { onMounted, onUnmounted, shallowRef, useTemplateRef } from 'vue';
import { useMachines } from '../behavior/machines';
import MachineView from '../behavior/MachineView.vue';
import { useLevel } from '../stores/level';
import { useModel } from '../stores/model';
import { Graph } from './graph';
import GraphLayers from './GraphLayers.vue';
import LevelBar from './LevelBar.vue';
import { openOnParts } from './navigation';

const level = useLevel();
const compiled = useModel();
const machines = useMachines();
const container = useTemplateRef('container');
const graph = shallowRef<Graph>();

openOnParts();
onMounted(() => (graph.value = new Graph(container.value!)));
onUnmounted(() => graph.value?.cy.destroy());
</script>

<template>
  <LevelBar v-if="level.component" />
  <div v-else class="pane-bar muted">Diagram</div>
  <MachineView v-if="machines.isShown" />
  <div
    class="surface"
    :class="{ covered: machines.isShown }"
    tabindex="0"
    role="application"
    aria-label="Diagram"
    data-focus
  >
    <div ref="container" class="graph" :class="{ stale: compiled.isStale }" data-graph />
    <GraphLayers v-if="graph" :graph="graph" />
  </div>
</template>

<style scoped>
.surface {
  position: relative;
  flex: 1;
  min-height: 0;
  overflow: clip;
  outline: none;
  background: var(--canvas);
  isolation: isolate;
}

.covered {
  visibility: hidden;
}

.graph {
  position: absolute;
  inset: 0;
}

/* Cytoscape drags nothing here, and even an empty layer costs time in every frame. */
.graph :deep([data-id$='drag']) {
  display: none;
}
</style>
