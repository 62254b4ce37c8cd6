<script setup lang="ts">
import { computed } from 'vue';
import DiagramPane from '../canvas/DiagramPane.vue';
import TextPane from '../editor/TextPane.vue';
import InspectorPane from '../inspector/InspectorPane.vue';
import TypePalette from '../palette/TypePalette.vue';
import BottomPanel from '../panels/BottomPanel.vue';
import InstanceTree from '../panels/InstanceTree.vue';
import { useView } from '../stores/view';
import { usePaneSizes } from './pane-sizes';
import PaneFrame from './PaneFrame.vue';
import ResizeHandle from './ResizeHandle.vue';

const view = useView();
const { sidebar, tree, right, bottom, inspector } = usePaneSizes();

const hasRightColumn = computed(() => view.showsPanels || view.mode === 'split');
const tracks = (isShown: boolean, size: number): string => (isShown ? `1px ${size}px` : '0 0');
const grid = computed(() => ({
  gridTemplateColumns: `minmax(0, 1fr) ${tracks(hasRightColumn.value, right.value)}`,
  gridTemplateRows: `minmax(0, 1fr) ${tracks(view.showsPanels, bottom.value)}`,
  '--inspector-height': `${view.showsPanels ? inspector.value : -1}px`,
}));
</script>

<template>
  <div class="panes">
    <aside v-show="view.showsSidebar" class="sidebar" :style="{ width: `${sidebar}px` }">
      <PaneFrame pane="palette" label="Types" class="palette"><TypePalette /></PaneFrame>
      <ResizeHandle v-model="tree" grows="up" label="Instances height" @reset="tree = undefined" />
      <PaneFrame pane="tree" label="Instances" :style="{ height: `${tree}px` }">
        <InstanceTree />
      </PaneFrame>
    </aside>
    <ResizeHandle
      v-show="view.showsSidebar"
      v-model="sidebar"
      grows="right"
      label="Sidebar width"
      @reset="sidebar = undefined"
    />
    <main :class="view.mode" :style="grid">
      <PaneFrame pane="canvas" label="Diagram" class="canvas-area">
        <DiagramPane />
      </PaneFrame>
      <PaneFrame pane="text" label="Text" class="text-area">
        <TextPane />
      </PaneFrame>
      <PaneFrame pane="panel" label="Results" class="panel-area">
        <BottomPanel />
      </PaneFrame>
      <PaneFrame pane="inspector" label="Inspector" class="inspector-area">
        <InspectorPane />
      </PaneFrame>
      <ResizeHandle
        v-show="hasRightColumn"
        v-model="right"
        class="column-handle"
        grows="left"
        label="Right column width"
        @reset="right = undefined"
      />
      <ResizeHandle
        v-show="view.showsPanels"
        v-model="bottom"
        class="row-handle"
        grows="up"
        label="Results height"
        @reset="bottom = undefined"
      />
      <ResizeHandle
        v-show="view.showsPanels && view.mode === 'split'"
        v-model="inspector"
        class="inspector-handle"
        grows="up"
        label="Inspector height"
        @reset="inspector = undefined"
      />
    </main>
  </div>
</template>

<style scoped>
.panes {
  display: flex;
  flex: 1;
  min-height: 0;
}

.sidebar {
  display: flex;
  flex: none;
  flex-direction: column;
  background: var(--surface-sunken);
}

.panes > [role='separator'],
.sidebar > [role='separator'] {
  flex: 0 0 1px;
}

.palette {
  flex: 1;
}

main {
  display: grid;
  flex: 1;
  min-width: 0;
}

.canvas-area {
  grid-area: 1 / 1;
}

.text-area {
  grid-area: 1 / 3;
}

.panel-area {
  grid-area: 3 / 1;
}

.inspector-area {
  grid-area: 3 / 3;
}

.column-handle {
  grid-area: 1 / 2 / 4 / 3;
}

.row-handle {
  grid-area: 2 / 1 / 3 / 4;
}

.diagram > .inspector-area {
  grid-row: 1 / 4;
}

.diagram > .row-handle,
.split > .row-handle {
  grid-column: 1;
}

/* Beside the diagram, the text and the inspector share their column in a ratio of its own. */
.split > :is(.text-area, .inspector-area, .inspector-handle) {
  grid-area: 1 / 3 / 4 / 4;
}

.split > .text-area {
  margin-bottom: calc(var(--inspector-height) + 1px);
}

.split > .inspector-area {
  align-self: end;
  height: var(--inspector-height);
}

.split > .inspector-handle {
  align-self: end;
  height: 1px;
  margin-bottom: var(--inspector-height);
}

.text > .text-area {
  grid-column: 1 / 4;
}

.text > .column-handle {
  grid-row: 3;
}
</style>
