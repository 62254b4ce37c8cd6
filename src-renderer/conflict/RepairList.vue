<script setup lang="ts">
import { Link, PinOff, SlidersHorizontal, Trash2 } from '@lucide/vue';
import type { Repairs } from '@core/contract/conflict';
import { repairsCaption } from '@core/contract/conflict-captions';
import { useConflict } from './conflict-store';

const ICONS = { change: SlidersHorizontal, link: Link, drop: Trash2, unpin: PinOff };

defineProps<{ found: Repairs }>();
const store = useConflict();
</script>

<template>
  <p class="caption">{{ repairsCaption(found, !!store.question?.supposed) }}</p>
  <button
    v-for="(repair, at) in found.repairs"
    :key="at"
    class="row repair"
    :title="`${repair.title}, ${repair.detail}`"
    data-repair
    @click="store.apply(repair)"
  >
    <component :is="ICONS[repair.kind]" :size="14" />
    <span class="title truncate">{{ repair.title }}</span>
    <span class="detail muted truncate">{{ repair.detail }}</span>
  </button>
</template>

<style scoped>
.caption {
  padding: 7px 14px 3px;
  color: var(--text-muted);
  font-size: var(--text-small);
}

.repair {
  width: calc(100% - 12px);
  margin: 0 6px;
  color: var(--accent);
}

.repair svg {
  flex: none;
}

.title {
  font-weight: 550;
}

.detail {
  flex: 1 1 0;
  font-size: var(--text-small);
}
</style>
