import { defineStore } from 'pinia';
import { shallowRef } from 'vue';

export interface MenuEntry {
  readonly title: string;
  /** Shown dimmed at the right. */
  readonly detail?: string;
  readonly shortcut?: string;
  readonly isEnabled?: boolean;
  readonly isChecked?: boolean;
  run(): unknown;
}

export type MenuGroups = readonly (readonly MenuEntry[])[];

/** The one menu that opens at a point of the window, such as a context menu. */
export const usePopupMenu = defineStore('popup-menu', () => {
  const shown = shallowRef<{ x: number; y: number; groups: MenuGroups }>();

  /** At a pointer event, or below an element. */
  function open(at: { clientX: number; clientY: number } | Element, groups: MenuGroups): void {
    if ('clientX' in at) {
      shown.value = { x: at.clientX, y: at.clientY, groups };
    } else {
      const { left, bottom } = at.getBoundingClientRect();
      shown.value = { x: left, y: bottom + 4, groups };
    }
  }

  return { shown, open, close: () => (shown.value = undefined) };
});
