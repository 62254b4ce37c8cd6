<script setup lang="ts">
import { ArrowLeft, ChevronRight, Ellipsis } from '@lucide/vue';
import { computed } from 'vue';
import { useLevel } from '../stores/level';
import { usePopupMenu } from '../stores/popup-menu';
import { useSelection } from '../stores/selection';

const MAX_CRUMBS = 3;

const level = useLevel();
const crumbs = computed(() => level.trail.map((crumb, depth) => ({ ...crumb, depth })));
const folded = computed(() => (crumbs.value.length > MAX_CRUMBS ? crumbs.value.slice(1, -2) : []));
const shown = computed(() => crumbs.value.filter((crumb) => !folded.value.includes(crumb)));
const isAway = computed(() => level.home && !level.roots.includes(level.root!));

function go(depth: number): void {
  level.leave(depth);
  useSelection().select([{ kind: 'declaration', name: level.component!.name }], 'canvas');
}

function offerFolded({ currentTarget }: MouseEvent): void {
  const entries = folded.value.map(({ step, component, depth }) => ({
    title: step,
    detail: component.name,
    run: () => go(depth),
  }));
  usePopupMenu().open(currentTarget as Element, [entries]);
}
</script>

<template>
  <nav aria-label="Open level">
    <button
      v-if="isAway"
      class="back muted"
      :title="`Back to ${level.home!.name}`"
      @click="level.openRoot(level.home!.name)"
    >
      <ArrowLeft :size="14" /><span class="truncate">{{ level.home!.name }}</span>
    </button>
    <template v-for="{ step, depth, component } in shown" :key="depth">
      <ChevronRight v-if="depth > 0" :size="14" class="muted" />
      <button
        class="truncate"
        :aria-current="depth === crumbs.length - 1 ? 'page' : undefined"
        :title="component.name"
        @click="go(depth)"
      >
        {{ step }}
      </button>
      <template v-if="depth === 0 && folded.length > 0">
        <ChevronRight :size="14" class="muted" />
        <button class="back muted" aria-label="Levels between" @click="offerFolded">
          <Ellipsis :size="14" />
        </button>
      </template>
    </template>
  </nav>
</template>

<style scoped>
nav {
  display: flex;
  flex: none;
  align-items: center;
  gap: 4px;
  max-width: 50%;
  padding-right: 16px;
  border-right: 1px solid var(--border);
}

button {
  color: var(--text-muted);
}

button:hover,
[aria-current] {
  color: var(--text);
}

[aria-current] {
  font-weight: 650;
}

.back {
  display: flex;
  align-items: center;
  gap: 4px;
  min-width: 0;
}

.back:first-child {
  margin-right: 8px;
}
</style>
