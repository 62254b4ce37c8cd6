<script setup lang="ts">
import { Plus } from '@lucide/vue';
import { PopoverContent, PopoverPortal, PopoverRoot, PopoverTrigger } from 'reka-ui';
import { computed, ref, watch } from 'vue';
import type { Goal } from '@core/contract/front';
import CodeField from '../editor/CodeField.vue';
import { useLevel } from '../stores/level';
import { useModel } from '../stores/model';
import { candidatesFor } from './candidates';
import { useGoals } from './goals';

const DIRECTIONS = ['minimize', 'maximize'] as const;

const goals = useGoals();
const level = useLevel();
const compiled = useModel();
const isOpen = ref(false);
const typed = ref('');
const fault = ref<string>();
watch(isOpen, () => (typed.value = ''));
watch([isOpen, typed], () => (fault.value = undefined));

const candidates = computed(() =>
  candidatesFor(compiled.model!, level.root!).filter(
    (candidate) => !goals.list.some(({ text }) => text === candidate),
  ),
);

function add(goal: Goal): void {
  fault.value = goal.text === '' ? 'Type an expression first.' : goals.faultOf(goal);
  if (fault.value) return;
  goals.choose(goal);
  isOpen.value = false;
}
</script>

<template>
  <PopoverRoot v-model:open="isOpen">
    <PopoverTrigger class="button quiet" aria-label="Add objective" title="Add objective">
      <Plus :size="14" /> <template v-if="goals.list.length < 2">Objective</template>
    </PopoverTrigger>
    <PopoverPortal>
      <PopoverContent
        class="popup goal-picker"
        align="start"
        :side-offset="4"
        :collision-padding="8"
      >
        <div class="choice" role="group" aria-label="Expression">
          <CodeField
            :value="typed"
            :site="{ component: level.root!.name }"
            prefix="minimize "
            label="Objective"
            placeholder="e.g. energy / power"
            :is-invalid="!!fault"
            @commit="typed = $event"
            @cancel="isOpen = false"
          />
          <button
            v-for="goal in DIRECTIONS"
            :key="goal"
            class="button"
            @click="add({ goal, text: typed })"
          >
            {{ goal }}
          </button>
        </div>
        <p v-if="fault" class="field-error" role="alert">{{ fault }}</p>
        <div class="candidates">
          <div
            v-for="text in candidates"
            :key="text"
            class="choice row"
            role="group"
            :aria-label="text"
          >
            <span class="truncate spacer" :title="text">{{ text }}</span>
            <button
              v-for="goal in DIRECTIONS"
              :key="goal"
              class="button quiet"
              @click="add({ goal, text })"
            >
              {{ goal }}
            </button>
          </div>
        </div>
      </PopoverContent>
    </PopoverPortal>
  </PopoverRoot>
</template>

<style>
.goal-picker {
  width: 440px;

  .choice {
    display: flex;
    align-items: center;
    gap: 4px;
    padding: 4px;
  }

  .row {
    padding: 0 4px 0 12px;
  }

  .button {
    width: 80px;
  }

  .row .button {
    height: 24px;
  }

  .row .button:hover {
    color: var(--accent);
  }

  .field-error {
    padding: 0 8px 4px;
  }

  .candidates {
    max-height: 210px;
    overflow-y: auto;
  }
}
</style>
