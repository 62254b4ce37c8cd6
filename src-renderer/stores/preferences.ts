import { usePreferredDark, watchDebounced } from '@vueuse/core';
import { defineStore } from 'pinia';
import { computed, ref, shallowRef, watchEffect } from 'vue';
import type { Start } from '@core/contract/calls';
import { settings as settingsSchema, type Settings } from '@core/contract/settings';
import { host } from '../host/connection';

const REMEMBER_DELAY_MS = 300;

/** The user's settings, and what the window remembers of its arrangement. */
export const usePreferences = defineStore('preferences', () => {
  const settings = shallowRef(settingsSchema.parse({}));
  /** Whatever is put here returns at the next start. */
  const view = ref<Record<string, string | number>>({});
  const folder = ref('');

  const prefersDark = usePreferredDark();
  const theme = computed(() => {
    const chosen = settings.value.theme;
    return chosen === 'system' ? (prefersDark.value ? 'dark' : 'light') : chosen;
  });
  // At once, so that whoever watches `theme` reads the new tokens.
  watchEffect(() => globalThis.document?.documentElement.setAttribute('data-theme', theme.value), {
    flush: 'sync',
  });

  watchDebounced(view, () => host.call('saveView', { view: view.value }).catch(() => {}), {
    deep: true,
    debounce: REMEMBER_DELAY_MS,
  });

  function restore(start: Start): void {
    settings.value = start.settings;
    view.value = { ...start.view };
    folder.value = start.folder;
  }

  async function change(changed: Partial<Settings>): Promise<void> {
    settings.value = { ...settings.value, ...changed };
    await host.call('saveSettings', settings.value);
  }

  return { settings, view, folder, theme, restore, change };
});
