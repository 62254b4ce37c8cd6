<script setup lang="ts">
import { Check, Lock, Pin } from '@lucide/vue';
import { type Standing, STANDING_NOTES } from './standing';

const ICONS = { pinned: Pin, forced: Lock, elected: Check };

const { name, standing } = defineProps<{ name: string; standing: Standing }>();
</script>

<template>
  <button
    class="chip"
    :class="[standing, { ok: standing === 'elected' || standing === 'forced' }]"
    :data-standing="standing"
    :title="STANDING_NOTES[standing]"
    :aria-label="`${name}, ${standing}`"
    tabindex="-1"
    @dblclick.stop
  >
    <component
      :is="ICONS[standing as keyof typeof ICONS]"
      v-if="standing in ICONS"
      :size="12"
      :stroke-width="2.75"
    />
    {{ name }}
  </button>
</template>

<style scoped>
.viable,
.undecided,
.dead {
  background: var(--surface);
}

.undecided {
  border-style: dashed;
}

.dead {
  color: var(--text-muted);
  text-decoration: line-through;
}

.pinned {
  border-color: var(--accent);
  background: var(--accent-soft);
  color: var(--accent);
}

.chip:hover {
  border-color: var(--border-strong);
}
</style>
