import { useEventListener } from '@vueuse/core';
import { useNotices } from '../stores/notices';
import type { MenuEntry } from '../stores/popup-menu';

/** Runs a menu's chosen entry only once the focus is back where the user was working. */
export function useMenuChoice(): { choose(entry: MenuEntry): void; onClosed(event: Event): void } {
  const notices = useNotices();
  let chosen: MenuEntry | undefined;
  let workplace: HTMLElement | undefined;

  useEventListener('focusin', ({ target }) => {
    const element = target as HTMLElement;
    if (!element.closest?.('[role=menu], [role=menubar]')) workplace = element;
  });

  return {
    choose: (entry) => (chosen = entry),
    onClosed(event) {
      event.preventDefault();
      const focused = document.activeElement;
      const isAdrift = focused === document.body || focused?.closest('[role=menubar]');
      if (chosen || isAdrift) workplace?.focus({ preventScroll: true });
      Promise.resolve(chosen)
        .then((entry) => entry?.run())
        .catch(notices.fail);
      chosen = undefined;
    },
  };
}
