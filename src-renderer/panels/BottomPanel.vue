<script setup lang="ts">
import { computed } from 'vue';
import { inMenu, useCommands } from '../stores/commands';
import { useView } from '../stores/view';
import TabStrip from '../ui/TabStrip.vue';
import { PANEL_TABS } from './panel-tabs';

const view = useView();
const open = computed(() => PANEL_TABS.find(({ id }) => id === view.panelTab) ?? PANEL_TABS[0]!);

const commands = PANEL_TABS.map(({ id, title }) => ({
  id: `panel.${id}`,
  title: `Show ${title}`,
  run(): Promise<void> {
    view.showPanel(id);
    return view.focus('panel');
  },
}));
useCommands().register(inMenu('Model', 90, commands));
</script>

<template>
  <div class="pane-bar">
    <TabStrip label="Results">
      <button
        v-for="{ id, title, count } in PANEL_TABS"
        :key="id"
        class="tab"
        role="tab"
        :aria-selected="id === open.id"
        :tabindex="id === open.id ? 0 : -1"
        @click="view.showPanel(id)"
      >
        {{ title }}
        <span v-if="count?.()" class="count">{{ count() }}</span>
      </button>
    </TabStrip>
  </div>
  <div :key="open.id" class="stack" role="tabpanel" :aria-label="open.title" tabindex="-1">
    <component :is="open.panel" />
  </div>
</template>

<style scoped>
.stack {
  display: flex;
  flex: 1;
  flex-direction: column;
  min-height: 0;
  container-type: inline-size;
}

.count {
  min-width: 18px;
  padding: 1px 5px;
  border-radius: 9px;
  background: var(--hover);
  font-size: 11px;
  font-weight: 600;
}
</style>
