<script setup lang="ts">
import { useTemplateRef } from 'vue';
import { useView, type Pane } from '../stores/view';

const { pane, label } = defineProps<{ pane: Pane; label: string }>();
const view = useView();
const frame = useTemplateRef('frame');

view.onFocusRequest((wanted) => wanted === pane && takeFocus());

function takeFocus(): void {
  const find = (selector: string): HTMLElement | null => frame.value!.querySelector(selector);
  (find('[data-focus]') ?? find('input, select, [tabindex="0"], button') ?? frame.value!).focus();
}

// A canvas swallows the press that would have moved the focus.
function claimFocus(): void {
  if (!frame.value!.contains(document.activeElement)) frame.value!.focus({ preventScroll: true });
}
</script>

<template>
  <section
    v-show="view.isShown(pane)"
    ref="frame"
    class="pane"
    :data-pane="pane"
    :aria-label="label"
    tabindex="-1"
    @pointerdown.capture="claimFocus"
  >
    <slot />
  </section>
</template>

<style scoped>
.pane {
  position: relative;
  display: flex;
  flex-direction: column;
  min-width: 0;
  min-height: 0;
  overflow: hidden;
}
</style>
