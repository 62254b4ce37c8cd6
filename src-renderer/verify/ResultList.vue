<script setup lang="ts">
import { CircleCheck, CircleDashed, CircleQuestionMark, CircleX } from '@lucide/vue';
import { computed } from 'vue';
import { useSelection } from '../stores/selection';
import VirtualList from '../ui/VirtualList.vue';
import { useVerification } from './verification';
import type { HeadingRow, VerifyRow } from './verify-rows';

const ICONS = { holds: CircleCheck, fails: CircleX, unknown: CircleQuestionMark };

const verification = useVerification();
const selection = useSelection();

const active = computed({
  get: () => verification.rows.indexOf(verification.picked!),
  set(index) {
    const { rows } = verification;
    // A heading is passed over, in the direction of the move.
    const onward = index > 0 && index === active.value - 1 ? -1 : 1;
    verification.pickedKey = ('result' in rows[index]! ? rows[index] : rows[index + onward]!).key;
  },
});

function open(row: VerifyRow | HeadingRow): void {
  const location = 'result' in row && (row.subject ?? row.result).location;
  if (location && !verification.isStale) void selection.reveal(location);
}
</script>

<template>
  <VirtualList
    v-slot="{ item, index, id }"
    v-model:active="active"
    class="rows"
    role="listbox"
    aria-label="Results"
    :items="verification.rows"
    :row-height="26"
    @open="open"
  >
    <div
      v-if="'result' in item"
      :id
      class="row"
      role="option"
      :aria-selected="index === active"
      :class="item.verdict"
    >
      <component :is="item.verdict ? ICONS[item.verdict] : CircleDashed" :size="14" class="toned" />
      <span class="truncate title" :class="{ whole: !item.subject }" :title="item.title">{{
        item.title
      }}</span>
      <span class="toned status">{{ item.status }}</span>
    </div>
    <div v-else :id class="heading truncate" :title="item.title">With {{ item.title }}</div>
  </VirtualList>
</template>

<style scoped>
.rows {
  padding: 4px 6px;
  border-right: 1px solid var(--border);
}

.title {
  flex: 1;
}

.whole {
  font-weight: 550;
}

.toned {
  flex: none;
  color: var(--text-muted);
}

.holds svg {
  color: var(--ok);
}

.fails .toned {
  color: var(--danger);
}

.unknown .toned {
  color: var(--warning);
}

.status,
.heading {
  font-size: var(--text-small);
}

.heading {
  padding: 7px 8px 0;
  color: var(--text-muted);
  font-weight: 600;
}
</style>
