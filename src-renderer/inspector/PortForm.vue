<script setup lang="ts">
import { computed } from 'vue';
import { isBudgetDirection, type PortDirection } from '@core/model/model';
import { DIRECTIONS } from '../editing/create';
import ConstraintRows from './ConstraintRows.vue';
import CountField from './CountField.vue';
import FieldRows from './FieldRows.vue';
import GestureSelect from './GestureSelect.vue';
import { useMemberParts, type MemberProps } from './member-parts';
import NameRow from './NameRow.vue';
import SettingRows from './SettingRows.vue';

const props = defineProps<MemberProps>();
const { parts, site, set } = useMemberParts(props);
const kind = computed(() =>
  isBudgetDirection(parts.value.keyword as PortDirection) ? 'budget' : 'channel',
);
const type = computed(() => props.compilation.model.portTypes.get(parts.value.type));
const types = computed(() => {
  const { definitions } = props.compilation;
  return [...definitions.namesOf(kind.value), ...definitions.namesOf('typedef')];
});
</script>

<template>
  <NameRow :item="item" />
  <span class="label">Direction</span>
  <GestureSelect
    label="Direction"
    :value="parts.keyword"
    :options="DIRECTIONS[type?.kind ?? kind]"
    :gesture="set('keyword')"
  />
  <span class="label">Type</span>
  <div class="line">
    <GestureSelect label="Type" :value="parts.type" :options="types" :gesture="set('type')" />
    <CountField :value="parts.size" :gesture="set('size')" />
  </div>
  <SettingRows :compilation="compilation" :site="site" :about="item.name" />
  <ConstraintRows :compilation="compilation" :site="site" :about="item.name" />
  <template v-if="type && !type.fields.has('')">
    <h3 class="section-title truncate">
      Fields of every <span class="name">{{ type.name }}</span>
    </h3>
    <FieldRows :compilation="compilation" :name="type.name" />
  </template>
</template>
