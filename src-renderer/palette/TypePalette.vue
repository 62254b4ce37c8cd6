<script setup lang="ts">
import { ref, watch } from 'vue';
import { editCommands } from '../editing/edit-commands';
import { useCommands } from '../stores/commands';
import { useModel } from '../stores/model';
import { useSelection } from '../stores/selection';
import VirtualList from '../ui/VirtualList.vue';
import { steady } from '../workspace/steady';
import { addRow, openRowMenu } from './palette-actions';
import { paletteRows, type PaletteRow } from './palette-rows';
import PaletteEntry from './PaletteEntry.vue';

const compiled = useModel();
const selection = useSelection();
useCommands().register(editCommands());

const query = ref('');
const rows = steady(() => (compiled.compilation ? paletteRows(compiled.good!, query.value) : []));
const active = ref(-1);

watch(query, (typed) => {
  const firstMatch = rows.value.findIndex(({ role }) => role === 'type');
  active.value = typed === '' ? -1 : Math.max(1, firstMatch);
});

/** Passes over a heading, in the direction of the move. */
function moveTo(wanted: number): void {
  const index = Math.max(1, Math.min(rows.value.length - 1, wanted));
  const step = wanted < active.value ? -1 : 1;
  active.value = rows.value[index]?.role === 'heading' ? index + step : index;
}

function select(row = rows.value[active.value]): void {
  if (row?.role === 'type') selection.select([{ kind: 'declaration', name: row.title }], 'palette');
  else selection.select([], 'palette');
}

async function add(row: PaletteRow | undefined, event?: MouseEvent): Promise<void> {
  if (!row) return;
  query.value = '';
  await addRow(row, event);
}

function isSelected(row: PaletteRow, index: number): boolean {
  if (query.value !== '') return index === active.value;
  return row.role === 'type' && selection.has({ kind: 'declaration', name: row.title });
}
</script>

<template>
  <div class="search">
    <input
      v-model="query"
      class="field"
      data-focus
      placeholder="Search or add…"
      aria-label="Search or add a type"
      spellcheck="false"
      @keydown.down.prevent="moveTo(active + 1)"
      @keydown.up.prevent="moveTo(active - 1)"
      @keydown.enter.prevent="add(rows[active])"
      @keydown.esc="query = ''"
    />
  </div>
  <VirtualList
    v-slot="{ item: row, index, id }"
    :active="active"
    :items="rows"
    :row-height="26"
    role="listbox"
    aria-label="Types"
    class="types"
    :class="{ stale: compiled.isStale }"
    @update:active="moveTo"
    @pick="select()"
    @open="add"
  >
    <h2 v-if="row.role === 'heading'" class="section-title" @click.stop @dblclick.stop>
      {{ row.title }}
    </h2>
    <PaletteEntry
      v-else-if="row.role === 'new'"
      :id="id"
      :row="row"
      :aria-selected="isSelected(row, index)"
      @click.stop="add(row)"
      @dblclick.stop
    />
    <PaletteEntry
      v-else
      :id="id"
      :row="row"
      :aria-selected="isSelected(row, index)"
      @add="add(row, $event)"
      @contextmenu.prevent="(select(row), openRowMenu(row, $event))"
    />
  </VirtualList>
</template>

<style scoped>
.search {
  padding: 10px 10px 2px;
}

.types {
  padding-bottom: 6px;
}

.section-title {
  padding: 9px 14px 0;
}
</style>
