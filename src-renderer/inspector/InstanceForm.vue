<script setup lang="ts">
import { computed } from 'vue';
import ConstraintRows from './ConstraintRows.vue';
import CountField from './CountField.vue';
import DefinitionRows from './DefinitionRows.vue';
import GestureSelect from './GestureSelect.vue';
import { useMemberParts, type MemberProps } from './member-parts';
import NameRow from './NameRow.vue';

const props = defineProps<MemberProps>();
const { parts, site, set } = useMemberParts(props);
const components = computed(() =>
  props.compilation.definitions
    .namesOf('component')
    .filter((name) => name !== props.item.component),
);
</script>

<template>
  <NameRow :item="item" />
  <span class="label">Component</span>
  <div class="line">
    <GestureSelect
      label="Component"
      :value="parts.type"
      :options="components"
      :gesture="set('type')"
    />
    <CountField :value="parts.size" :gesture="set('size')" />
  </div>
  <ConstraintRows :compilation="compilation" :site="site" :about="item.name" />
  <template v-if="compilation.model.components.has(parts.type)">
    <h3 class="section-title truncate">
      Every <span class="name">{{ parts.type }}</span>
    </h3>
    <DefinitionRows :compilation="compilation" :name="parts.type" />
  </template>
</template>
