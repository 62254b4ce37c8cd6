<script setup lang="ts">
import { computed } from 'vue';
import { declarationOf, textOf } from '@core/edits/block';
import { typeParts } from '@core/edits/form';
import type { Gesture, SetPart } from '@core/edits/gesture';
import type { Item } from '@core/edits/item';
import type { Compilation } from '@core/model/compile';
import ConstraintRows from './ConstraintRows.vue';
import FieldRows from './FieldRows.vue';
import GestureField from './GestureField.vue';
import NameRow from './NameRow.vue';
import OrderingSelect from './OrderingSelect.vue';

/** A channel, budget, typedef or constant. */
const { compilation, item } = defineProps<{
  compilation: Compilation;
  item: Extract<Item, { kind: 'declaration' }>;
}>();
const source = computed(() => declarationOf(compilation, item.name));
const syntax = computed(() => source.value.syntax);
const parts = computed(() =>
  typeParts(source.value, 'type' in syntax.value ? syntax.value.type : undefined),
);

function set(part: SetPart['part']): (text: string) => Gesture {
  return (text) => ({ kind: 'set', item, part, text });
}
</script>

<template>
  <NameRow :item="item" />
  <template v-if="syntax.kind === 'constant'">
    <span class="label">Value</span>
    <GestureField
      label="Value"
      prefix="const c = "
      :site="{}"
      :value="textOf(source, syntax.value)"
      :gesture="set('value')"
    />
  </template>
  <template v-else-if="parts.type">
    <span class="label">Type</span>
    <GestureField
      label="Type"
      prefix="typedef T "
      :site="{}"
      :value="parts.type"
      :gesture="set('type')"
    />
    <span class="label">Over a link</span>
    <OrderingSelect
      label="Ordering"
      :value="parts.ordering"
      :may-add="syntax.kind !== 'channel'"
      :gesture="set('ordering')"
    />
  </template>
  <template v-else>
    <FieldRows :compilation="compilation" :name="item.name" />
    <ConstraintRows :compilation="compilation" :site="{ component: item.name }" />
  </template>
</template>
