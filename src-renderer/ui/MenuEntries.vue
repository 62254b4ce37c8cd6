<script setup lang="ts">
import { Check } from '@lucide/vue';
import { DropdownMenuItem, DropdownMenuSeparator } from 'reka-ui';
import { describeShortcut } from '../commands/shortcut';
import type { MenuEntry, MenuGroups } from '../stores/popup-menu';

const { groups } = defineProps<{ groups: MenuGroups }>();
const emit = defineEmits<{ choose: [entry: MenuEntry] }>();
</script>

<template>
  <template v-for="(group, index) in groups.filter(({ length }) => length > 0)" :key="index">
    <DropdownMenuSeparator v-if="index > 0" class="separator" />
    <DropdownMenuItem
      v-for="(entry, position) in group"
      :key="position"
      class="row entry"
      :disabled="entry.isEnabled === false"
      @select="emit('choose', entry)"
    >
      <span class="mark"><Check v-if="entry.isChecked" :size="14" aria-label="on" /></span>
      <span class="truncate spacer">{{ entry.title }}</span>
      <span class="detail" :aria-hidden="!entry.detail">
        {{ entry.detail ?? (entry.shortcut && describeShortcut(entry.shortcut)) }}
      </span>
    </DropdownMenuItem>
  </template>
</template>

<style scoped>
.entry {
  padding-left: 4px;
}

.entry[data-disabled] {
  background: none;
  color: var(--text-faint);
  opacity: 0.8;
}

.mark {
  display: flex;
  flex: 0 0 14px;
}

.detail {
  padding-left: 24px;
  color: var(--text-muted);
  font-size: var(--text-small);
  white-space: nowrap;
}

[data-disabled] .detail {
  color: inherit;
}

.separator {
  height: 1px;
  margin: 4px -4px;
  background: var(--border);
}
</style>
