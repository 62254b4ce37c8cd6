<script setup lang="ts">
import { CircleAlert, Info, LoaderCircle, TriangleAlert, X } from '@lucide/vue';
import { useNotices, type Notice } from '../stores/notices';

const ICONS = { info: Info, busy: LoaderCircle, warning: TriangleAlert, error: CircleAlert };
const notices = useNotices();

function act({ id, action }: Notice): unknown {
  notices.dismiss(id);
  return action!.run();
}
</script>

<template>
  <div class="notices" aria-live="polite">
    <div
      v-for="notice in notices.shown"
      :key="notice.id"
      class="notice"
      :class="notice.kind"
      :data-notice="notice.kind"
    >
      <component
        :is="ICONS[notice.kind]"
        :size="16"
        class="sign"
        :class="{ spin: notice.kind === 'busy' }"
      />
      <p class="spacer">{{ notice.message }}</p>
      <button v-if="notice.action" class="button" @click="act(notice)">
        {{ notice.action.title }}
      </button>
      <button class="button quiet icon" aria-label="Dismiss" @click="notices.dismiss(notice.id)">
        <X :size="14" />
      </button>
    </div>
  </div>
</template>

<style scoped>
.notices {
  position: fixed;
  z-index: 25;
  bottom: 38px;
  left: 50%;
  display: grid;
  justify-items: center;
  gap: 8px;
  width: min(560px, 90vw);
  pointer-events: none;
  translate: -50%;
}

.notice {
  display: flex;
  align-items: center;
  gap: 10px;
  padding: 6px 6px 6px 12px;
  border: 1px solid var(--border);
  border-radius: var(--radius-large);
  background: var(--surface-raised);
  box-shadow: var(--shadow-raised);
  overflow-wrap: anywhere;
  pointer-events: auto;
  user-select: text;
}

.sign {
  color: var(--accent);
}

.warning .sign {
  color: var(--warning);
}

.error .sign {
  color: var(--danger);
}
</style>
