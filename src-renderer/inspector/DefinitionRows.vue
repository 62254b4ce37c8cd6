<script setup lang="ts">
import { computed, ref, watch } from 'vue';
import type { Compilation } from '@core/model/compile';
import { useLevel } from '../stores/level';
import BodyRows from './BodyRows.vue';
import ConfigurationChips from './ConfigurationChips.vue';

/** A component, one configuration at a time. For the diagram's own, that is the open tab. */
const {
  compilation,
  name,
  configuration = undefined,
} = defineProps<{
  compilation: Compilation;
  name: string;
  configuration?: string;
}>();
const emit = defineEmits<{ turn: [configuration?: string] }>();
const level = useLevel();
const component = computed(() => compilation.model.components.get(name)!);
const picked = ref(configuration);
watch([() => name, () => configuration], () => (picked.value = configuration));

const chosen = computed({
  get: () =>
    component.value.configurations.find((one) => one.span && one.name === picked.value)?.name,
  set(tab) {
    picked.value = tab;
    if (level.component?.name === name) level.openTab(tab);
    emit('turn', tab);
  },
});
const site = computed(() => ({ component: name, configuration: chosen.value }));
</script>

<template>
  <ConfigurationChips v-model="chosen" :component="component" />
  <BodyRows :compilation="compilation" :site="site" />
</template>
