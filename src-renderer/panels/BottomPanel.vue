<script setup lang="ts">
import { TabsContent, TabsList, TabsRoot, TabsTrigger } from 'reka-ui';
import { computed } from 'vue';
import { inMenu, useCommands } from '../stores/commands';
import { useView } from '../stores/view';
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
  <TabsRoot
    class="stack"
    :model-value="open.id"
    @update:model-value="view.showPanel(String($event))"
  >
    <TabsList class="pane-bar" aria-label="Results">
      <TabsTrigger v-for="{ id, title, count } in PANEL_TABS" :key="id" class="tab" :value="id">
        {{ title }}
        <span v-if="count?.()" class="count">{{ count() }}</span>
      </TabsTrigger>
    </TabsList>
    <TabsContent :key="open.id" class="stack" :value="open.id" tabindex="-1">
      <component :is="open.panel" />
    </TabsContent>
  </TabsRoot>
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
