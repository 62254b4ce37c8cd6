<script setup lang="ts">
import { computed } from 'vue';
import { sortText } from '@core/model/value-type';
import ConstraintRows from './ConstraintRows.vue';
import GestureField from './GestureField.vue';
import GestureSelect from './GestureSelect.vue';
import { useMemberParts, type MemberProps } from './member-parts';
import NameRow from './NameRow.vue';
import OrderingSelect from './OrderingSelect.vue';
import SettingRows from './SettingRows.vue';

const ROLES = ['quality', 'property', 'parameter', 'signal'];

const props = defineProps<MemberProps>();
const { parts, site, set } = useMemberParts(props);
const portType = computed(() => props.compilation.model.portTypes.get(props.item.component));
const inferredSort = computed(() => {
  const { component, name } = props.item;
  const member = props.compilation.model.components.get(component)?.members.get(name);
  const type = member?.kind === 'value' ? member.type : portType.value?.fields.get(name);
  return sortText(type?.sort ?? 'integer');
});
</script>

<template>
  <NameRow :item="item" />
  <span class="label">Type</span>
  <div class="line">
    <GestureSelect
      v-if="!portType"
      label="Role"
      :value="parts.keyword"
      :options="ROLES"
      :gesture="set('keyword')"
    />
    <GestureField
      label="Type"
      prefix="property p : "
      :placeholder="inferredSort"
      :site="{}"
      :value="parts.type"
      :gesture="set('type')"
    />
  </div>
  <template v-if="portType && parts.keyword !== 'signal'">
    <span class="label">Over a link</span>
    <OrderingSelect
      label="Ordering"
      :value="parts.ordering"
      :may-add="portType.kind === 'budget'"
      :gesture="set('ordering')"
    />
  </template>
  <SettingRows :compilation="compilation" :site="site" :about="item.name" />
  <ConstraintRows :compilation="compilation" :site="site" :about="item.name" />
</template>
