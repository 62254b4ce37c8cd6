<script setup lang="ts">
import { computed } from 'vue';
import { pathTo } from '@core/contract/instance-path';
import { offer } from '../editing/ask';
import ConfigurationChip from '../explore/ConfigurationChip.vue';
import { usePossibilities } from '../explore/exploration';
import { choiceAt, choose, configurationEntries, offerValues } from '../explore/pin-actions';
import { standingOf } from '../explore/standing';
import ValueButton from '../explore/ValueButton.vue';
import { useCheck } from '../stores/check';
import type { InstanceRow } from './instance-rows';
import InstanceName from './InstanceName.vue';
import { fittingConfigurations, shownValues } from './row-cells';

/** `room` is the width of the configurations column, in characters. */
const { row, room } = defineProps<{ row: InstanceRow; room: number }>();
const check = useCheck();
const possibilities = usePossibilities(() => (row.more ? undefined : row.path));

const choice = computed(() => choiceAt(row));
const dead = computed(() =>
  choice.value.names.filter((name) => standingOf(name, choice.value) === 'dead'),
);
const names = computed(() => fittingConfigurations(choice.value, room));
const others = computed(() => choice.value.names.length - names.value.length);
const values = computed(() => shownValues(row));
const ranges = computed(() => new Map(possibilities()?.ranges));

function offerConfigurations(some: readonly string[], { currentTarget }: MouseEvent): void {
  if (some.length === 1) return choose(row, some[0]!);
  const entries = configurationEntries(row).filter(({ title }) => some.includes(title));
  void offer(`Configurations of ${row.path || row.step}`, [entries], currentTarget as Element);
}
</script>

<template>
  <div role="row" @contextmenu.prevent="row.state?.values.length && offerValues(row, $event)">
    <InstanceName role="rowheader" :row="row" />
    <span v-if="!row.more" role="gridcell" class="chips" :class="{ stale: check.isBehindModel }">
      <ConfigurationChip
        v-for="name in names"
        :key="name"
        :name="name"
        :standing="standingOf(name, choice)"
        :data-elected="name === choice.elected || undefined"
        @click.stop="choose(row, name)"
      />
      <button
        v-if="others > 0"
        class="more"
        tabindex="-1"
        @click.stop="offerConfigurations(choice.names, $event)"
      >
        +{{ others }}
      </button>
      <button
        v-if="dead.length > 0"
        class="more"
        tabindex="-1"
        :disabled="check.isBehindModel"
        @click.stop="offerConfigurations(dead, $event)"
      >
        why not?
      </button>
    </span>
    <span role="gridcell" class="values" :class="{ stale: check.isBehindModel }">
      <span v-if="row.isAbsent" class="muted">absent</span>
      <span v-if="row.state?.openNeeds.length" class="chip warning">
        {{ row.state.openNeeds.join(', ') }} unserved
      </span>
      <ValueButton
        v-for="[name, value] in values"
        :key="name"
        :path="pathTo(row.path, name)"
        :value="value"
        :range="ranges.get(name)"
      >
        <span class="muted name">{{ name }}</span>
      </ValueButton>
    </span>
  </div>
</template>

<style scoped>
.chips {
  /* With no room, "why not?" wraps out of sight; each dead chip asks the same. */
  display: flex;
  flex-wrap: wrap;
  gap: 4px;
  height: 20px;
  overflow: hidden;
}

.more {
  flex: none;
  padding: 0 2px;
  color: var(--text-muted);
  font-size: var(--text-small);
}

.more:hover {
  color: var(--accent);
}

.values {
  /* A value that does not fit wraps out of sight, since half a number would mislead. */
  display: flex;
  flex-wrap: wrap;
  gap: 0 10px;
  height: 20px;
  overflow: hidden;
  line-height: 20px;
}

.name {
  font-style: normal;
  font-weight: 400;
}
</style>
