<script setup lang="ts">
import { Check, CircleDashed, CircleHelp, LoaderCircle, TriangleAlert, X } from '@lucide/vue';
import { useTimestamp } from '@vueuse/core';
import { computed } from 'vue';
import { useCheck } from '../stores/check';
import { useModel } from '../stores/model';
import { useView } from '../stores/view';
import { summarizeVerdict } from './verdict-summary';

/** A quicker check is over before Cancel could be reached. */
const CANCEL_AFTER_SECONDS = 0.6;
const LOOKS = {
  empty: { icon: CircleDashed, tone: 'quiet' },
  checking: { icon: LoaderCircle, tone: 'quiet' },
  invalid: { icon: TriangleAlert, tone: 'danger' },
  consistent: { icon: Check, tone: 'ok' },
  inconsistent: { icon: X, tone: 'danger' },
  unknown: { icon: CircleHelp, tone: 'warning' },
};
const TABS: Record<string, string> = { invalid: 'problems', inconsistent: 'conflict' };

const check = useCheck();
const compiled = useModel();
const view = useView();
const summary = computed(summarizeVerdict);
const now = useTimestamp({ interval: 200 });
const seconds = computed(() => (check.running ? (now.value - check.running.since) / 1000 : 0));
/** Not between keystrokes, whose painting any animation delays. */
const isTurning = computed(() => seconds.value > 0 || !compiled.compilation);
</script>

<template>
  <button v-if="seconds > CANCEL_AFTER_SECONDS" class="button" @click="check.cancel()">
    Cancel
  </button>
  <button v-else-if="summary.state === 'unknown'" class="button" @click="check.run()">
    Check Again
  </button>
  <button
    class="chip verdict"
    :class="LOOKS[summary.state].tone"
    :data-verdict="summary.state"
    :title="summary.detail"
    @click="view.showPanel(TABS[summary.state] ?? 'configurations')"
  >
    <component
      :is="LOOKS[summary.state].icon"
      :size="14"
      :stroke-width="2.5"
      :class="{ spin: isTurning }"
    />
    <span role="status" class="truncate">{{ summary.title }}</span>
    <span v-if="seconds >= 1" class="seconds">{{ Math.floor(seconds) }} s</span>
  </button>
</template>

<style scoped>
.verdict {
  flex-shrink: 1;
  justify-content: center;
  gap: 6px;
  min-width: 116px;
  height: 28px;
  padding: 0 12px;
  border-radius: 14px;
  font-size: inherit;
  font-weight: 600;
}

/* Where there is any room, the names of the file and the root give way first. */
@media (width >= 1280px) {
  .verdict {
    flex-shrink: 0;
  }
}

.verdict > svg {
  flex: none;
}

.quiet {
  border-color: transparent;
  background: var(--hover);
  color: var(--text-muted);
}

.seconds {
  font-variant-numeric: tabular-nums;
  font-weight: 400;
}
</style>
