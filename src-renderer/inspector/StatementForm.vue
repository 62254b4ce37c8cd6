<script setup lang="ts">
import { computed } from 'vue';
import { textOf } from '@core/edits/block';
import { clauseOf } from '@core/edits/form';
import type { StatementItem } from '@core/edits/item';
import { connectionFault } from '@core/edits/link-ends';
import { portsAt } from '@core/edits/link-options';
import { writtenStatement } from '@core/edits/statement';
import type { Compilation } from '@core/model/compile';
import { pathOf } from '@core/model/expression';
import ClauseField from './ClauseField.vue';
import GestureSelect from './GestureSelect.vue';
import SettingRows from './SettingRows.vue';

const { compilation, item } = defineProps<{ compilation: Compilation; item: StatementItem }>();
const picked = computed(() => ({ ...item, link: item.link ?? 0 }));
const written = computed(() => writtenStatement(compilation, picked.value));

/** Each end of the link, with the ports that could take its place. */
const ends = computed(() => {
  const { block, link, statement } = written.value;
  if (!link) return [];
  return (['provider', 'consumer'] as const).map((end) => {
    const kept = pathOf(
      statement.links[picked.value.link]![end === 'provider' ? 'consumer' : 'provider'],
    );
    const others = portsAt(compilation, item)
      .map(({ path }) => path)
      .filter((path) => !connectionFault(compilation, item, kept, path));
    return {
      end,
      label: end === 'provider' ? 'Provider' : 'Consumer',
      value: textOf(block, link[end]),
      others,
    };
  });
});
</script>

<template>
  <template v-for="{ end, label, value, others } in ends" :key="end">
    <span class="label">{{ label }}</span>
    <GestureSelect
      :label="label"
      :value="value"
      :options="others"
      :gesture="(to) => ({ kind: 'reconnect', link: picked, end, to })"
    />
  </template>
  <SettingRows
    v-if="written.member.kind === 'property'"
    :compilation="compilation"
    :site="{ component: item.component, configuration: item.configuration }"
    :about="written.member.name.text"
  />
  <template v-else>
    <span class="label">Text</span>
    <ClauseField :compilation="compilation" :clause="clauseOf(written.block, written.member)" />
  </template>
</template>
