<script setup lang="ts">
import { X } from '@lucide/vue';
import { computed } from 'vue';
import { sortText } from '@core/model/value-type';
import { applyGesture } from '../editing/apply-gesture';
import { useSelection } from '../stores/selection';
import GestureField from './GestureField.vue';
import { useMemberParts, type MemberProps } from './member-parts';
import OrderingSelect from './OrderingSelect.vue';

const props = defineProps<MemberProps>();
const { parts, set } = useMemberParts(props);
const selection = useSelection();
const type = computed(() => props.compilation.model.portTypes.get(props.item.component)!);
const sort = computed(() => sortText(type.value.fields.get(props.item.name)?.sort ?? 'integer'));
</script>

<template>
  <button class="label" :title="`Edit ${item.name}`" @click="selection.select([item], 'inspector')">
    {{ item.name }}
  </button>
  <div class="line wraps">
    <GestureField
      prefix="property p : "
      :label="`Type of ${item.name}`"
      :placeholder="sort"
      :site="{}"
      :value="parts.type"
      :gesture="set('type')"
    />
    <OrderingSelect
      v-if="parts.keyword !== 'signal'"
      class="ordering"
      :label="`Ordering of ${item.name}`"
      :value="parts.ordering"
      :may-add="type.kind === 'budget'"
      :gesture="set('ordering')"
    />
    <button
      class="button quiet icon"
      :title="`Delete ${item.name}`"
      @click="applyGesture({ kind: 'delete', items: [item] }, { keepsSelection: true })"
    >
      <X :size="14" />
    </button>
  </div>
</template>

<style scoped>
.inspector-form .wraps {
  flex-wrap: wrap;
}

.inspector-form .wraps > .stack {
  flex-basis: 76px;
}

.inspector-form .wraps > .ordering {
  flex: 1 1 130px;
}
</style>
