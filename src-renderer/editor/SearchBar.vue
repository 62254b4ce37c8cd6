<script setup lang="ts">
import {
  closeSearchPanel,
  findNext,
  findPrevious,
  replaceAll,
  replaceNext,
} from '@codemirror/search';
import { ArrowDown, ArrowUp, CaseSensitive, Regex, Replace, WholeWord, X } from '@lucide/vue';
import { ref, useTemplateRef } from 'vue';
import { useSearch } from './search';
import type { TextEditor } from './text-editor';

const SWITCHES = [
  { key: 'caseSensitive', title: 'Match case', icon: CaseSensitive },
  { key: 'wholeWord', title: 'Whole word', icon: WholeWord },
  { key: 'regexp', title: 'Regular expression', icon: Regex },
] as const;

const { editor } = defineProps<{ editor: TextEditor }>();
const { view } = editor;
const field = useTemplateRef('field');
const { panel, query, tally } = useSearch(editor, () => field.value?.select());
const isReplacing = ref(false);

function close(): void {
  closeSearchPanel(view);
  view.focus();
}
</script>

<template>
  <Teleport v-if="panel" :to="panel">
    <div class="search" role="search" @keydown.esc.stop="close" @contextmenu.stop>
      <div class="line">
        <div class="field">
          <input
            ref="field"
            v-model="query.search"
            main-field="true"
            aria-label="Find"
            placeholder="Find"
            spellcheck="false"
            @keydown.enter.prevent="($event.shiftKey ? findPrevious : findNext)(view)"
          />
          <span class="muted tally" role="status">{{ tally }}</span>
        </div>
        <button
          v-for="{ key, title, icon } in SWITCHES"
          :key="key"
          class="button quiet icon"
          :title="title"
          :aria-pressed="query[key]"
          @click="query[key] = !query[key]"
        >
          <component :is="icon" :size="15" />
        </button>
        <button
          class="button quiet icon"
          title="Show replace"
          :aria-pressed="isReplacing"
          @click="isReplacing = !isReplacing"
        >
          <Replace :size="15" />
        </button>
        <button class="button quiet icon" title="Previous match" @click="findPrevious(view)">
          <ArrowUp :size="15" />
        </button>
        <button class="button quiet icon" title="Next match" @click="findNext(view)">
          <ArrowDown :size="15" />
        </button>
        <button class="button quiet icon" title="Close" @click="close"><X :size="15" /></button>
      </div>
      <div v-if="isReplacing" class="line">
        <div class="field">
          <input
            v-model="query.replace"
            aria-label="Replace with"
            placeholder="Replace with"
            spellcheck="false"
            @keydown.enter.prevent="replaceNext(view)"
          />
        </div>
        <button class="button quiet" @click="replaceNext(view)">Replace</button>
        <button class="button quiet" @click="replaceAll(view)">Replace all</button>
      </div>
    </div>
  </Teleport>
</template>

<style scoped>
.search {
  display: grid;
  gap: 4px;
  max-width: 620px;
  padding: 5px 6px 5px 10px;
  font: var(--text-size) var(--font);
}

.line {
  display: flex;
  align-items: center;
  min-width: 0;
}

.field {
  display: flex;
  flex: 1;
  align-items: center;
  gap: 6px;
  height: 26px;
  margin-right: 4px;
}

.field:focus-within {
  border-color: var(--accent);
}

input {
  flex: 1;
  width: 0;
  padding: 0;
  border: 0;
  outline: none;
  background: none;
}

.tally {
  font-size: 11px;
  white-space: nowrap;
}

.button {
  height: 24px;
}

.button.icon {
  width: 24px;
}

.button[aria-pressed='true'] {
  background: var(--accent-soft);
  color: var(--accent);
}
</style>
