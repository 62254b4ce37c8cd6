<script setup lang="ts">
defineProps<{ x: number }>();
</script>

<template>
  <g :transform="`translate(${x} 0)`" role="img" aria-label="Part of the conflict" data-conflict>
    <circle r="8" fill="var(--danger)" />
    <path
      d="M-3 -3 3 3M3 -3 -3 3"
      stroke="var(--surface)"
      stroke-width="1.8"
      stroke-linecap="round"
    />
  </g>
</template>
