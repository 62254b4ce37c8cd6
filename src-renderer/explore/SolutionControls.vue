<script setup lang="ts">
import { ChevronLeft, ChevronRight, Pin as PinIcon, X } from '@lucide/vue';
import { counted } from '../shell/verdict-summary';
import { useCheck } from '../stores/check';
import { useCommands } from '../stores/commands';
import { useLevel } from '../stores/level';
import { usePopupMenu } from '../stores/popup-menu';
import CommandButton from '../ui/CommandButton.vue';
import { exploreCommands } from './explore-commands';
import { usePins } from './pins';

const check = useCheck();
const pins = usePins();
const level = useLevel();
const commands = useCommands();
const popup = usePopupMenu();
commands.register(exploreCommands());

function offerPins({ currentTarget }: MouseEvent): void {
  const entries = pins.active.map(({ path, value }) => ({
    title: `${path || level.root!.name} = ${value}`,
    detail: 'unpin',
    run: () => pins.remove(path),
  }));
  popup.open(currentTarget as Element, [entries, commands.entries('pins.write', 'pins.clear')]);
}
</script>

<template>
  <button v-if="pins.active.length > 0" class="button held" aria-haspopup="menu" @click="offerPins">
    <PinIcon :size="14" /> {{ counted(pins.active.length, 'pin') }}
  </button>
  <button
    v-if="check.painted"
    class="button held"
    data-painted
    title="Back to the checked solution"
    @click="check.unpaint()"
  >
    {{ check.painted }} <X :size="14" />
  </button>
  <div v-else class="stepper" role="group" aria-label="Solutions">
    <CommandButton command="solution.previous" :icon="ChevronLeft" />
    <span class="word" :class="{ muted: !check.solutionId }"><span>Solution</span></span>
    <span
      v-if="check.result?.verdict.kind === 'consistent'"
      class="place"
      :class="{ stale: !check.solutionId }"
      data-solution
    >
      {{ check.place.position + 1 }}{{ check.place.count ? ` of ${check.place.count}` : '' }}
    </span>
    <CommandButton command="solution.next" :icon="ChevronRight" />
  </div>
</template>

<style scoped>
.held {
  padding: 0 10px;
  border-color: transparent;
  background: var(--accent-soft);
  color: var(--accent);
}

.stepper {
  display: grid;
  flex-shrink: 100;
  grid-auto-flow: column;
  grid-template-columns: auto minmax(0, auto);
  align-items: center;
  height: 28px;
  border: 1px solid var(--border);
  border-radius: var(--radius);
}

/* In a crowded bar the word wraps out of sight, behind an empty first line. */
.word {
  display: flex;
  flex-wrap: wrap;
  height: 20px;
  overflow: hidden;
  line-height: 20px;
}

.word::before {
  width: 1px;
  height: 20px;
  content: '';
}

.word > span {
  margin-right: 4px;
}

.place {
  font-variant-numeric: tabular-nums;
  white-space: nowrap;
}

.stepper > .button {
  height: 26px;
}
</style>
