<script setup lang="ts">
import { MenubarContent, MenubarMenu, MenubarPortal, MenubarRoot, MenubarTrigger } from 'reka-ui';
import { computed } from 'vue';
import { MENUS, useCommands } from '../stores/commands';
import { useMenuChoice } from '../ui/menu-choice';
import MenuEntries from '../ui/MenuEntries.vue';

const commands = useCommands();
const { choose, onClosed } = useMenuChoice();
// Apart from `commands.menus`, which changes with every edit and is read only by an open menu.
const titles = computed(() =>
  MENUS.filter((title) => commands.all.some(({ menu }) => menu === title)),
);
</script>

<template>
  <MenubarRoot class="menus" loop>
    <MenubarMenu v-for="(title, index) in titles" :key="title" :value="title">
      <MenubarTrigger class="button quiet">{{ title }}</MenubarTrigger>
      <MenubarPortal>
        <MenubarContent
          class="popup"
          :side-offset="4"
          :collision-padding="8"
          @close-auto-focus="onClosed"
        >
          <MenuEntries :groups="commands.menus[index]!.groups" @choose="choose" />
        </MenubarContent>
      </MenubarPortal>
    </MenubarMenu>
  </MenubarRoot>
</template>

<style scoped>
.menus {
  display: flex;
}

.menus > .button {
  padding: 0 7px;
}
</style>
