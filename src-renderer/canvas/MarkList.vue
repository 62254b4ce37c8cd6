<script setup lang="ts">
import { h, type VNode } from 'vue';
import type { Mark } from '@core/diagram/marks';
import { markElement } from '@core/diagram/svg-marks';
import type { Element } from '@core/markup/element';

defineProps<{ marks: readonly Mark[] }>();

function nodeOf({ tag, attributes, children }: Element): VNode {
  const inner = children.map((child) => (typeof child === 'string' ? child : nodeOf(child)));
  return h(tag, attributes, inner);
}
</script>

<template>
  <component
    :is="nodeOf(markElement(mark, (tone) => `var(--${tone})`))"
    v-for="(mark, index) in marks"
    :key="index"
  />
</template>
