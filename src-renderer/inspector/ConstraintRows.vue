<script setup lang="ts">
import { X } from '@lucide/vue';
import { computed } from 'vue';
import { clausesAt, exampleConstraint, isAbout, type Clause } from '@core/edits/form';
import type { Site } from '@core/edits/item';
import type { Compilation } from '@core/model/compile';
import { applyGesture } from '../editing/apply-gesture';
import ClauseField from './ClauseField.vue';
import { typingSite } from './field-context';
import GestureField from './GestureField.vue';
import { useShownRows } from './shown-rows';

/** With `about`, only the constraints that name that member. */
const {
  compilation,
  site,
  about = undefined,
} = defineProps<{
  compilation: Compilation;
  site: Site;
  about?: string;
}>();
const { shown, hidden, showMore } = useShownRows(() =>
  clausesAt(compilation, site).filter((clause) => about === undefined || isAbout(clause, about)),
);
const placeholder = computed(() => {
  const example = exampleConstraint(compilation, site, about);
  const isRoot = !about && compilation.model.components.get(site.component)?.isSystem;
  if (isRoot) return 'Add, e.g. minimize cost';
  return example ? `Add, e.g. ${example}` : 'Add a constraint';
});

function remove({ syntax }: Clause): void {
  applyGesture(
    { kind: 'rewrite', component: site.component, at: syntax.from, text: '' },
    { keepsSelection: true },
  );
}
</script>

<template>
  <span class="label">Constraints</span>
  <div class="stack">
    <div v-for="(clause, index) in shown" :key="index" class="line">
      <ClauseField :compilation="compilation" :clause="clause" />
      <button class="button quiet icon" title="Delete constraint" @click="remove(clause)">
        <X :size="14" />
      </button>
    </div>
    <button v-if="hidden > 0" class="button quiet" @click="showMore">{{ hidden }} more…</button>
    <GestureField
      :label="`Add a constraint to ${about ?? site.configuration ?? site.component}`"
      :placeholder="placeholder"
      :site="typingSite(compilation, site)"
      :gesture="(text) => ({ kind: 'add-constraint', ...site, text })"
    />
  </div>
</template>
