<script setup lang="ts">
import { useView } from '../stores/view';
import { useConflict } from './conflict-store';

/** `fallback` stands until the conflict has been found. */
defineProps<{ fallback: string }>();
const store = useConflict();
const view = useView();
</script>

<template>
  {{ store.conflict?.findings[0] ?? fallback }}
  <button @click="view.showPanel('conflict')">Show the conflict</button>
</template>

<style scoped>
button {
  margin-left: 4px;
  font-weight: 600;
  text-decoration: underline;
}
</style>
