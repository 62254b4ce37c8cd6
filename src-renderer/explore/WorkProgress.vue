<script setup lang="ts">
import { LoaderCircle } from '@lucide/vue';
import { useTimestamp } from '@vueuse/core';
import { computed } from 'vue';

/** Quicker work is over before it could be read. */
const SHOWN_AFTER_SECONDS = 0.4;

const { since, stage } = defineProps<{ since: number; stage: string }>();
defineEmits<{ cancel: [] }>();
const now = useTimestamp({ interval: 200 });
const seconds = computed(() => (now.value - since) / 1000);
</script>

<template>
  <p v-if="seconds > SHOWN_AFTER_SECONDS" class="panel-note" role="status">
    <LoaderCircle :size="13" class="spin" />
    {{ stage }}… {{ seconds >= 1 ? `${Math.floor(seconds)} s` : '' }}
    <button @click="$emit('cancel')">Cancel</button>
  </p>
</template>
