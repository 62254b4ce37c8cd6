<script setup lang="ts">
import type { Mark } from '@core/diagram/marks';

defineProps<{ marks: readonly Mark[] }>();
</script>

<template>
  <template v-for="(mark, index) in marks" :key="index">
    <text
      v-if="mark.kind === 'text'"
      :x="mark.x"
      :y="mark.y"
      :font-size="mark.size"
      :font-weight="mark.isBold ? 650 : undefined"
      :text-anchor="mark.anchor"
      :fill="`var(--${mark.tone})`"
    >
      <tspan>{{ mark.text }}</tspan>
      <tspan v-if="mark.aside" dx="6" font-size="12" font-weight="400" fill="var(--text-muted)">
        {{ mark.aside }}
      </tspan>
    </text>
    <rect
      v-else-if="mark.kind === 'bar'"
      :x="mark.x"
      :y="mark.y"
      :width="mark.width"
      :height="mark.height"
      :rx="mark.height / 2"
      :fill="`var(--${mark.tone})`"
    />
    <path
      v-else
      :d="mark.path"
      fill="none"
      stroke-width="1.5"
      stroke-linecap="round"
      stroke-linejoin="round"
      :stroke="`var(--${mark.tone})`"
    />
  </template>
</template>
