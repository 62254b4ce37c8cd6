<script setup lang="ts">
import type { Clause } from '@core/edits/form';
import type { Gesture } from '@core/edits/gesture';
import type { Compilation } from '@core/model/compile';
import { errorIn, typingSite } from './field-context';
import GestureField from './GestureField.vue';

const { clause } = defineProps<{ compilation: Compilation; clause: Clause }>();

function rewrite(text: string): Gesture {
  return { kind: 'rewrite', component: clause.block.component, at: clause.syntax.from, text };
}
</script>

<template>
  <GestureField
    label="Constraint"
    :value="clause.text"
    :site="typingSite(compilation, clause.block)"
    :error="errorIn(compilation, clause.block, clause.syntax)"
    :gesture="rewrite"
  />
</template>
