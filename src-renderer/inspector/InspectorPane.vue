<script setup lang="ts">
import { Copy, Group, Trash2 } from '@lucide/vue';
import { computed, ref, useTemplateRef, watch } from 'vue';
import { applyGesture } from '../editing/apply-gesture';
import * as actions from '../editing/selection-actions';
import { useLevel } from '../stores/level';
import { useModel } from '../stores/model';
import { useSelection } from '../stores/selection';
import { useView } from '../stores/view';
import ComponentForm from './ComponentForm.vue';
import './form.css';
import { subjectOf } from './inspected';
import InstanceForm from './InstanceForm.vue';
import PortForm from './PortForm.vue';
import PropertyForm from './PropertyForm.vue';
import StatementForm from './StatementForm.vue';
import TypeForm from './TypeForm.vue';

const FORMS = {
  component: ComponentForm,
  type: TypeForm,
  instance: InstanceForm,
  port: PortForm,
  property: PropertyForm,
  statement: StatementForm,
};

const compiled = useModel();
const level = useLevel();
const selection = useSelection();
const view = useView();

const selected = computed(() => selection.single && subjectOf(compiled.good!, selection.single));
/** With nothing selected, the inspector shows the diagram's open tab. */
const subject = computed(
  () => selected.value ?? (level.item && subjectOf(compiled.good!, level.item)),
);

/** Another subject gets a fresh form; one that is renamed, here or in the text, keeps it. */
const body = useTemplateRef('body');
const visit = ref(0);
watch(
  [() => subject.value?.form, () => JSON.stringify(subject.value?.item), () => compiled.good],
  ([form, item, compilation], [formBefore, itemBefore, compilationBefore]) => {
    const hasFocus = body.value?.contains(document.activeElement);
    const isRetyped = selection.source === 'text' && compilation !== compilationBefore;
    if (form === formBefore && (item === itemBefore || hasFocus || isRetyped)) return;
    visit.value++;
    if (hasFocus) void view.focus('inspector');
  },
);

function openDefinition(name: string): void {
  level.openDefinition(name);
  selection.select([], 'inspector');
}
</script>

<template>
  <template v-if="selection.items.length > 1">
    <header class="pane-bar">
      <h2>{{ selection.items.length }} selected</h2>
    </header>
    <div class="several" :inert="compiled.isStale">
      <button
        v-if="actions.selectedInstances().length > 0"
        class="button"
        @click="actions.groupSelection"
      >
        <Group :size="14" /> Group into a component…
      </button>
      <button
        v-if="actions.selectedMembers().length > 0"
        class="button"
        @click="actions.duplicateSelection"
      >
        <Copy :size="14" /> Duplicate
      </button>
      <button class="button destructive" @click="actions.deleteSelection">
        <Trash2 :size="14" /> Delete
      </button>
    </div>
  </template>
  <template v-else-if="subject">
    <header class="pane-bar">
      <h2 class="truncate">{{ subject.title }}</h2>
      <button
        v-if="subject.owner"
        class="muted truncate owner"
        @click="selection.select([{ kind: 'declaration', name: subject.owner }], 'inspector')"
      >
        {{ subject.detail }}
      </button>
      <span v-else class="muted truncate">{{ subject.detail }}</span>
      <span class="spacer" />
      <button
        v-if="subject.definition && subject.definition !== level.component?.name"
        class="button quiet"
        aria-label="Open definition"
        title="Open definition"
        @click="openDefinition(subject.definition)"
      >
        Open<span class="spelt-out">definition</span>
      </button>
      <button
        v-if="selected"
        class="button quiet icon"
        :title="`Delete ${subject.title}`"
        :disabled="compiled.isStale"
        @click="applyGesture({ kind: 'delete', items: [subject.item] })"
      >
        <Trash2 :size="14" />
      </button>
    </header>
    <div
      ref="body"
      :key="visit"
      class="inspector-body"
      :class="{ stale: compiled.isStale }"
      :inert="compiled.isStale"
    >
      <div class="inspector-form">
        <component
          :is="FORMS[subject.form]"
          :compilation="compiled.good!"
          :item="subject.item as never"
        />
      </div>
    </div>
  </template>
  <p v-else class="empty-state">Whatever you select is edited here.</p>
</template>

<style scoped>
.pane-bar {
  gap: 8px;
  padding-right: 6px;
  container-type: inline-size;
}

.owner:hover {
  color: var(--accent);
}

.spelt-out {
  margin-left: -2px;

  @container (width < 380px) {
    display: none;
  }
}

h2 {
  flex: none;
  max-width: 50%;
  font-size: inherit;
  font-weight: 650;
}

.pane-bar .button {
  margin-left: -8px;
}

.several {
  display: flex;
  flex-wrap: wrap;
  gap: 8px;
  padding: 14px;
}
</style>
