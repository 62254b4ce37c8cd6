<script setup lang="ts">
import { Plus } from '@lucide/vue';
import { computed } from 'vue';
import { typedProperty } from '@core/edits/add-member';
import type { Site } from '@core/edits/item';
import type { Compilation } from '@core/model/compile';
import { isBudgetDirection, isPresentIn } from '@core/model/model';
import { offerPorts } from '../editing/create';
import { useSelection } from '../stores/selection';
import ConstraintRows from './ConstraintRows.vue';
import GestureField from './GestureField.vue';
import SettingRows from './SettingRows.vue';

/** What a component has in one configuration, or in all. */
const { compilation, site } = defineProps<{ compilation: Compilation; site: Site }>();
const selection = useSelection();

const component = computed(() => compilation.model.components.get(site.component)!);
const ports = computed(() => {
  const { members, configurations } = component.value;
  const index = configurations.findIndex(({ name }) => name === site.configuration);
  return [...members.values()]
    .filter((member) => member.kind === 'port')
    .filter(({ presence }) => isPresentIn(presence, index));
});
</script>

<template>
  <template v-if="ports.length > 0 || !component.isSystem">
    <span class="label">Ports</span>
    <div class="chips">
      <button
        v-for="{ name, direction, portType } in ports"
        :key="name"
        class="chip"
        :title="`${direction} ${portType} ${name}`"
        @click="selection.select([{ kind: 'member', ...site, name }], 'inspector')"
      >
        <span :class="isBudgetDirection(direction) ? 'budget' : 'channel'">{{ direction }}</span>
        <span class="truncate">{{ name }}</span>
      </button>
      <button
        class="chip add"
        aria-label="Add a port"
        @click="offerPorts(site, $event.currentTarget as Element, true)"
      >
        <Plus :size="12" /> Port
      </button>
    </div>
  </template>
  <SettingRows :compilation="compilation" :site="site" />
  <span class="label">New quality</span>
  <GestureField
    prefix="quality "
    placeholder="Add, e.g. mass = 0.4"
    :label="`Add a quality to ${site.configuration ?? site.component}`"
    :site="site"
    :gesture="(text) => typedProperty(site, text, 'quality')"
  />
  <ConstraintRows :compilation="compilation" :site="site" />
</template>

<style scoped>
.channel {
  color: var(--channel);
}

.budget {
  color: var(--budget);
}
</style>
