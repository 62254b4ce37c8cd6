<script setup lang="ts">
import { ArrowRight, Hourglass } from '@lucide/vue';
import { computed, ref, watch } from 'vue';
import { waitText } from '@core/behavior/describe';
import {
  nameOf,
  sourceOfWait,
  type StateRow,
  stateRows,
  variablesOf,
} from '@core/behavior/view/state-rows';
import type { Wait } from '@core/behavior/waits';
import VirtualList from '../ui/VirtualList.vue';
import { usePickedText } from './picked-text';
import type { Playback } from './playback';

const { playback, filter } = defineProps<{ playback: Playback; filter: string }>();
const text = usePickedText();
const active = ref(-1);
const moment = computed(() => playback.moment);
const rows = computed(() => stateRows(moment.value, filter));
const blocked = computed(
  () => rows.value.filter((row) => row.kind === 'instance' && row.isBlocked).length,
);

/** The picked wait in full, since its row may be too short for it. */
const spelledOut = computed(() => {
  const row = rows.value[active.value];
  return row?.kind === 'wait' && reasonOf(row.wait);
});

watch([moment, () => filter], () => (active.value = -1));

function locationOf(
  automaton: number,
  location = moment.value.state.locations[automaton]!,
): string {
  return moment.value.system.automata[automaton]!.locations[location]!;
}

function reasonOf(wait?: Wait): string {
  return wait
    ? waitText(moment.value.system, moment.value.state, wait)
    : 'no edge leaves this location';
}

function pick(row: StateRow): void {
  const { followed } = playback;
  const isAgain = row.kind === 'instance' && followed.value === row.automaton;
  followed.value = isAgain ? undefined : row.automaton;
  if (row.kind === 'wait' && row.wait) text.pickSource(sourceOfWait(moment.value.system, row.wait));
}
</script>

<template>
  <section class="run-column" :class="{ deadlock: playback.isDeadlock }">
    <h3>
      Instances <small v-if="blocked > 0">{{ blocked.toLocaleString('en') }} blocked</small>
      <slot />
    </h3>
    <VirtualList
      v-slot="{ item, id }"
      v-model:active="active"
      role="listbox"
      aria-label="Instances of the run"
      :items="rows"
      :row-height="22"
      @pick="pick"
    >
      <div
        v-if="item.kind === 'instance'"
        :id
        class="row"
        role="option"
        :aria-selected="item.automaton === playback.followed.value"
        :data-instance="nameOf(moment.system.automata[item.automaton]!)"
      >
        <span class="truncate name">{{ nameOf(moment.system.automata[item.automaton]!) }}</span>
        <template v-if="moment.moves.has(item.automaton)">
          <small>{{ locationOf(item.automaton, moment.moves.get(item.automaton)!.from) }}</small>
          <ArrowRight :size="12" class="changed" />
        </template>
        <small v-else>at</small>
        <span :class="{ changed: moment.moves.has(item.automaton) }">{{
          locationOf(item.automaton)
        }}</span>
        <span class="truncate variables">
          <small
            v-for="{ name, value, isChanged } in variablesOf(moment, item.automaton)"
            :key="name"
            :title="`${name} = ${value}`"
          >
            {{ name }} <span class="value" :class="{ changed: isChanged }">{{ value }}</span>
          </small>
        </span>
      </div>
      <div v-else :id class="row wait" role="option" :title="reasonOf(item.wait)" data-wait>
        <Hourglass :size="12" />
        <small class="truncate">{{ reasonOf(item.wait) }}</small>
      </div>
    </VirtualList>
    <p v-if="spelledOut" class="panel-note">{{ spelledOut }}</p>
  </section>
</template>

<style scoped>
.name {
  font-weight: 550;
}

.panel-note {
  display: block;
  padding: 4px 12px;
  border-top: 1px solid var(--border);
  color: var(--text);
  font-size: var(--text-small);
}

.variables {
  flex: 1;
  text-align: right;
}

.variables small {
  margin-left: 8px;
}

.value {
  color: var(--text);
}

.changed {
  color: var(--accent);
  font-weight: 600;
}

.wait {
  padding-left: 14px;
  color: var(--text-faint);
}

.deadlock .wait {
  color: var(--danger);
}
</style>
