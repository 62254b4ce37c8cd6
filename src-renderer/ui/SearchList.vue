<script setup lang="ts">
import { Search } from '@lucide/vue';
import { computed, ref, useId, watch } from 'vue';
import { describeShortcut } from '../commands/shortcut';
import { rankMatches } from './rank-matches';
import type { MenuEntry } from '../stores/popup-menu';

const MAX_SHOWN = 100;

const {
  entries,
  placeholder,
  entryNamed = undefined,
} = defineProps<{
  entries: readonly MenuEntry[];
  placeholder: string;
  entryNamed?: (typed: string) => MenuEntry | undefined;
}>();
const emit = defineEmits<{ choose: [entry: MenuEntry] }>();
const id = useId();
const query = ref('');
const active = ref(0);
const matches = computed(() => {
  const found = rankMatches(entries, query.value).slice(0, MAX_SHOWN);
  const named = entryNamed?.(query.value.trim());
  return named ? [...found, named] : found;
});
watch(query, () => (active.value = 0));

function move(by: number): void {
  active.value = (active.value + by + matches.value.length) % (matches.value.length || 1);
  document.getElementById(`${id}-${active.value}`)?.scrollIntoView({ block: 'nearest' });
}
</script>

<template>
  <div>
    <div class="query">
      <Search :size="16" class="muted" />
      <input
        v-model="query"
        role="combobox"
        aria-expanded="true"
        data-focus
        spellcheck="false"
        :aria-controls="id"
        :aria-activedescendant="`${id}-${active}`"
        :aria-label="placeholder"
        :placeholder="placeholder"
        @keydown.down.prevent="move(1)"
        @keydown.up.prevent="move(-1)"
        @keydown.enter.prevent="matches[active] && emit('choose', matches[active]!)"
      />
    </div>
    <div :id="id" class="matches" role="listbox" tabindex="-1">
      <div
        v-for="(entry, index) in matches"
        :id="`${id}-${index}`"
        :key="index"
        class="row"
        role="option"
        :aria-selected="index === active"
        @pointermove="active = index"
        @click="emit('choose', entry)"
      >
        <span class="truncate">{{ entry.title }}</span>
        <span class="muted truncate spacer detail">{{ entry.detail }}</span>
        <span v-if="entry.shortcut" class="muted detail">{{
          describeShortcut(entry.shortcut)
        }}</span>
      </div>
      <p v-if="matches.length === 0" class="empty-state">Nothing matches.</p>
    </div>
  </div>
</template>

<style scoped>
.query {
  display: flex;
  align-items: center;
  gap: 10px;
  padding: 0 14px;
  border-bottom: 1px solid var(--border);
}

input {
  flex: 1;
  height: 46px;
  border: 0;
  outline: none;
  background: none;
  font-size: 14px;
}

.matches {
  max-height: min(396px, 60vh);
  padding: 6px;
  overflow-y: auto;
}

.row {
  gap: 10px;
  height: 30px;
}

.detail {
  font-size: var(--text-small);
}
</style>
