<script setup lang="ts">
import { computed } from 'vue';
import { typedProperty } from '@core/edits/add-member';
import type { Compilation } from '@core/model/compile';
import FieldRow from './FieldRow.vue';
import GestureField from './GestureField.vue';

/** The fields of a channel or budget. */
const { compilation, name } = defineProps<{ compilation: Compilation; name: string }>();
const outline = computed(() => compilation.definitions.portType(name)!);
const fields = computed(() => [...outline.value.fields.keys(), ...outline.value.broken]);
</script>

<template>
  <FieldRow
    v-for="field in fields"
    :key="`${name} ${field}`"
    :compilation="compilation"
    :item="{ kind: 'member', component: name, name: field }"
  />
  <span class="label">New field</span>
  <GestureField
    prefix="property "
    :label="`Add a field to ${name}`"
    :placeholder="`Add, e.g. ${outline.kind === 'budget' ? 'watts' : 'rate'} or level : 0..9`"
    :site="{ portType: name }"
    :gesture="(text) => typedProperty({ component: name }, text, 'property')"
  />
</template>
