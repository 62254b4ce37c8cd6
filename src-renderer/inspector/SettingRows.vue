<script setup lang="ts">
import { settingsAt, type Setting } from '@core/edits/settings';
import type { Site } from '@core/edits/item';
import type { Compilation } from '@core/model/compile';
import { useSelection } from '../stores/selection';
import { errorIn, typingSite } from './field-context';
import GestureField from './GestureField.vue';
import { useShownRows } from './shown-rows';

/** A field for the value of each property and port field; with `about`, of that member alone. */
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
  settingsAt(compilation, site).filter(({ member }) => (about ?? member.name) === member.name),
);

function select({ member }: Setting): void {
  useSelection().select([{ kind: 'member', ...site, name: member.name }], 'inspector');
}
</script>

<template>
  <template
    v-for="setting in shown"
    :key="`${site.component} ${site.configuration} ${setting.path}`"
  >
    <span v-if="about" class="label" :title="setting.path">
      {{ setting.path.split('.').slice(1).at(-1) ?? 'Value' }}
    </span>
    <button
      v-else
      class="label"
      tabindex="-1"
      :title="`Edit ${setting.path}`"
      @click="select(setting)"
    >
      {{ setting.path }}
    </button>
    <GestureField
      prefix="property p = "
      :label="setting.path"
      :value="setting.text"
      :placeholder="setting.hint"
      :site="typingSite(compilation, setting.equation?.block ?? site)"
      :error="
        setting.equation && errorIn(compilation, setting.equation.block, setting.equation.syntax)
      "
      :gesture="setting.change"
    />
  </template>
  <template v-if="hidden > 0">
    <span />
    <button class="button quiet" @click="showMore">{{ hidden }} more…</button>
  </template>
</template>
