<script setup lang="ts">
import { X } from '@lucide/vue';
import { onMounted, shallowRef, useTemplateRef, watch } from 'vue';
import type { Location } from '@core/model/model';
import { describeSymbol } from '@core/service/describe';
import { referencesTo } from '@core/service/references';
import type { ModelSymbol } from '@core/service/symbol';
import { useModel } from '../stores/model';
import { useWorkspace } from '../stores/workspace';
import PlaceLabel from '../ui/PlaceLabel.vue';
import VirtualList from '../ui/VirtualList.vue';
import type { TextEditor } from './text-editor';

const ROW_HEIGHT = 24;
const MOST_ROWS = 6;
const LEAD_IN = 16;

const { symbol, editor } = defineProps<{ symbol: ModelSymbol; editor: TextEditor }>();
const emit = defineEmits<{ close: [] }>();
const workspace = useWorkspace();
const compiled = useModel();
const section = useTemplateRef('section');
const places = shallowRef<readonly Location[]>([]);
const subject = shallowRef('');

watch(() => symbol, search, { immediate: true });
onMounted(focusList);

// The list is worked through while editing, so its places move with the text.
workspace.onTextChange(({ file, changes }) => {
  places.value = places.value.map((place) => {
    if (place.file !== file) return place;
    const from = changes.mapPos(place.from, -1);
    return { file, from, to: changes.mapPos(place.to, 1) };
  });
});

function search(): void {
  places.value = referencesTo(compiled.compilation!, symbol);
  subject.value = describeSymbol(compiled.compilation!.definitions, symbol);
  focusList();
}

function focusList(): void {
  section.value?.querySelector<HTMLElement>('[role=listbox]')?.focus();
}

function excerptOf({ file, from, to }: Location): string[] {
  const line = workspace.files.get(file)?.text.lineAt(from);
  if (!line) return [];
  const [start, end] = [from - line.from, to - line.from];
  const before = line.text.slice(0, start).trimStart();
  const leadIn = before.length > LEAD_IN ? `…${before.slice(-LEAD_IN)}` : before;
  return [leadIn, line.text.slice(start, end), line.text.slice(end, end + 200)];
}

function visit(place: Location): void {
  if (workspace.files.has(place.file)) editor.goTo(place);
}

function close(): void {
  emit('close');
  editor.view.focus();
}
</script>

<template>
  <section ref="section" aria-label="References" @keydown.esc.stop="close">
    <header>
      <span class="truncate spacer">
        <b>{{ places.length }} {{ places.length === 1 ? 'mention' : 'mentions' }}</b> of
        {{ subject }}
      </span>
      <button class="button quiet icon" title="Close" @click="close"><X :size="15" /></button>
    </header>
    <div class="rows" :style="{ height: `${Math.min(places.length, MOST_ROWS) * ROW_HEIGHT}px` }">
      <VirtualList
        v-slot="{ item, id }"
        role="listbox"
        aria-label="References"
        :active="0"
        :items="places"
        :row-height="ROW_HEIGHT"
        @pick="visit"
        @open="editor.view.focus()"
      >
        <div :id="id" class="reference" role="option">
          <code class="truncate spacer">
            <component
              :is="at === 1 ? 'mark' : 'span'"
              v-for="(part, at) in excerptOf(item)"
              :key="at"
              >{{ part }}</component
            >
          </code>
          <PlaceLabel :file="item.file" :from="item.from" />
        </div>
      </VirtualList>
    </div>
  </section>
</template>

<style scoped>
section {
  flex: none;
  border-top: 1px solid var(--border);
  background: var(--surface-sunken);
  font-size: var(--text-small);
}

header,
.reference {
  display: flex;
  align-items: center;
  gap: 10px;
  padding: 0 14px;
}

header {
  padding-right: 4px;
}

b {
  font-weight: 600;
}

.rows {
  display: flex;
  flex-direction: column;
}

.reference {
  cursor: pointer;
}

.reference:hover {
  background: var(--hover);
}

code {
  font-family: var(--font-mono);
  font-variant-ligatures: none;
}

mark {
  background: var(--accent-soft);
  color: var(--accent);
}
</style>
