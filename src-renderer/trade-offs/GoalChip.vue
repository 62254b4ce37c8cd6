<script setup lang="ts">
import { ArrowDown, ArrowUp, X } from '@lucide/vue';
import { computed } from 'vue';
import type { Goal } from '@core/contract/front';
import { useGoals } from './goals';

const { goal } = defineProps<{ goal: Goal }>();
const goals = useGoals();
const opposite = computed(() => (goal.goal === 'minimize' ? 'maximize' : 'minimize'));
</script>

<template>
  <span class="chip goal" :class="{ danger: goals.faultOf(goal) }">
    <button
      :aria-label="`${goal.goal} ${goal.text}`"
      :title="`${goal.goal} ${goal.text}. Click to ${opposite} it instead.`"
      @click="goals.choose({ ...goal, goal: opposite })"
    >
      <component :is="goal.goal === 'minimize' ? ArrowDown : ArrowUp" :size="13" />
      <span class="truncate">{{ goal.text }}</span>
    </button>
    <button class="remove" :aria-label="`Remove ${goal.text}`" @click="goals.remove(goal)">
      <X :size="12" />
    </button>
  </span>
</template>

<style scoped>
.goal {
  flex: 0 1 auto;
  min-width: 0;
  height: 24px;
  padding: 0 5px 0 7px;
  border-radius: 12px;
}

.goal:not(.danger) {
  border-color: transparent;
  background: var(--accent-soft);
  color: var(--accent);
}

button {
  display: flex;
  align-items: center;
  gap: 3px;
  min-width: 0;
  font-weight: 550;
}

svg,
.remove {
  flex: none;
}

.remove {
  padding: 2px;
  opacity: 0.6;
}

.remove:hover {
  opacity: 1;
}
</style>
