<script setup lang="ts">
import { computed } from 'vue';
import type { Item } from '@core/edits/item';
import type { Compilation } from '@core/model/compile';
import { useSelection } from '../stores/selection';
import DefinitionRows from './DefinitionRows.vue';
import GestureSelect from './GestureSelect.vue';
import NameRow from './NameRow.vue';

const NEEDS = [
  ['closed', 'Must all be served (closed)'],
  ['open', 'May stay unserved'],
] as const;

const { compilation, item } = defineProps<{
  compilation: Compilation;
  item: Extract<Item, { kind: 'declaration' | 'configuration' }>;
}>();
const selection = useSelection();
const name = computed(() => (item.kind === 'configuration' ? item.component : item.name));
const configuration = computed(() => (item.kind === 'configuration' ? item.name : undefined));
const component = computed(() => compilation.model.components.get(name.value)!);

function turnTo(tab?: string): void {
  const next: Item =
    tab === undefined
      ? { kind: 'declaration', name: name.value }
      : { kind: 'configuration', component: name.value, name: tab };
  selection.select([next], 'inspector');
}
</script>

<template>
  <NameRow :item="item" />
  <DefinitionRows v-bind="{ compilation, name, configuration }" @turn="turnTo" />
  <template v-if="component.isSystem && !configuration">
    <span class="label">Needs</span>
    <GestureSelect
      label="Needs"
      :value="component.isClosed ? 'closed' : 'open'"
      :options="NEEDS"
      :gesture="(needs) => ({ kind: 'set-closed', component: name, isClosed: needs === 'closed' })"
    />
  </template>
</template>
