<script setup lang="ts">
import { refDebounced } from '@vueuse/core';
import { computed, reactive, ref, watch } from 'vue';
import type { Gesture } from '@core/edits/gesture';
import { nameFault } from '@core/service/rename';
import { inEnglish } from '@core/verify/english';
import { type PatternPart, PATTERNS, patternText } from '@core/verify/patterns';
import { refusalOf, tryGesture } from '../editing/apply-gesture';
import CodeField from '../editor/CodeField.vue';
import { useLevel } from '../stores/level';
import { useView } from '../stores/view';
import ModalDialog from '../ui/ModalDialog.vue';

const FIELDS: Record<PatternPart, { label: string; hint: string }> = {
  trigger: { label: 'Trigger', hint: 'A condition on signals' },
  held: { label: 'Time held', hint: 'Such as 500 ms, or ticks' },
  response: { label: 'Response', hint: 'What must be true' },
  window: { label: 'Window', hint: 'Such as 2 s, or ticks' },
  release: { label: 'Release', hint: 'Optional: what ends it early' },
};
/** An error waits for a pause in typing. */
const PAUSE_MS = 500;

defineProps<{ request: unknown }>();
const emit = defineEmits<{ answer: []; cancel: [] }>();
const level = useLevel();
const site = { component: level.component!.name, configuration: level.configuration };

const name = ref('');
const isAssumption = ref(false);
const pattern = ref(2);
const typed = reactive({ trigger: '', held: '', response: '', window: '', release: '' });
/** What a field starts with when a change of pattern brings it back. */
const initial = ref({ ...typed });
watch(pattern, () => (initial.value = { ...typed }));

const body = computed(() => patternText(PATTERNS[pattern.value]!, typed));
const sentence = computed(() => body.value && inEnglish(`requirement _: ${body.value}`));
const gesture = computed((): Gesture | undefined => {
  if (!body.value) return undefined;
  const keyword = isAssumption.value ? 'assume' : 'requirement';
  return {
    kind: 'add-requirement',
    ...site,
    keyword,
    name: name.value || undefined,
    pattern: body.value,
  };
});
const settled = refDebounced(body, PAUSE_MS);
const fault = computed(() => {
  if (name.value && nameFault(name.value)) return nameFault(name.value);
  return gesture.value && settled.value === body.value ? refusalOf(gesture.value) : undefined;
});

function submit(): void {
  if (!gesture.value || tryGesture(gesture.value, { keepsSelection: true })) return;
  useView().showPanel('verify');
  emit('answer');
}
</script>

<template>
  <ModalDialog
    :title="`New requirement in ${site.component}${site.configuration ? `, ${site.configuration}` : ''}`"
    :width="520"
    @submit="submit"
    @cancel="emit('cancel')"
  >
    <div class="parts">
      <label for="requirement-name" class="muted">Name</label>
      <input
        id="requirement-name"
        v-model.trim="name"
        class="field"
        data-focus
        spellcheck="false"
        placeholder="Optional"
      />
      <label for="requirement-pattern" class="muted">Pattern</label>
      <select id="requirement-pattern" v-model="pattern" class="field">
        <option v-for="({ title }, at) in PATTERNS" :key="at" :value="at">{{ title }}</option>
      </select>
      <template v-for="[word, part] in PATTERNS[pattern]!.parts" :key="part">
        <span class="word">{{ word }}</span>
        <CodeField
          :value="initial[part]"
          :site
          :label="FIELDS[part].label"
          :placeholder="FIELDS[part].hint"
          :prefix="part === 'held' || part === 'window' ? 'tick ' : 'requirement _: always '"
          @edit="typed[part] = $event"
          @enter="submit"
          @cancel="emit('cancel')"
        />
      </template>
      <span />
      <label class="choice"
        ><input v-model="isAssumption" type="checkbox" /> An assumption about the
        surroundings</label
      >
    </div>
    <p class="reading" :class="{ muted: !sentence }" role="status" aria-label="In English">
      {{ sentence || 'Fill in the pattern to read it back in English.' }}
    </p>
    <p v-if="fault" class="field-error" role="alert">{{ fault }}</p>
    <template #buttons>
      <button type="button" class="button" @click="emit('cancel')">Cancel</button>
      <button class="button primary" :disabled="!gesture || !!fault">Add</button>
    </template>
  </ModalDialog>
</template>

<style scoped>
.parts {
  display: grid;
  grid-template-columns: 56px minmax(0, 1fr);
  align-items: center;
  gap: 8px;
}

.word {
  color: var(--syntax-keyword);
  font-family: var(--font-mono);
}

.choice {
  display: flex;
  align-items: center;
  gap: 6px;
}

.reading {
  min-height: 56px;
  padding: 9px 12px;
  border-radius: var(--radius);
  background: var(--accent-soft);
}
</style>
