<script setup lang="ts">
import { DropdownMenuContent, DropdownMenuPortal, DropdownMenuRoot } from 'reka-ui';
import { computed } from 'vue';
import { usePopupMenu } from '../stores/popup-menu';
import { useMenuChoice } from './menu-choice';
import MenuEntries from './MenuEntries.vue';

const popup = usePopupMenu();
const { choose, onClosed } = useMenuChoice();
const anchor = computed(() => {
  const point = new DOMRect(popup.shown?.x, popup.shown?.y);
  return { getBoundingClientRect: () => point };
});
</script>

<template>
  <DropdownMenuRoot :open="popup.shown !== undefined" @update:open="popup.close()">
    <DropdownMenuPortal>
      <DropdownMenuContent
        class="popup"
        align="start"
        loop
        :reference="anchor"
        :collision-padding="8"
        @close-auto-focus="onClosed"
        @contextmenu.prevent
      >
        <MenuEntries :groups="popup.shown?.groups ?? []" @choose="choose" />
      </DropdownMenuContent>
    </DropdownMenuPortal>
  </DropdownMenuRoot>
</template>
