import { afterAll, expect, onTestFinished } from 'vitest';
import { closeBrowser, makePlace, startStudio } from './launch';

afterAll(closeBrowser);

/**
 * Opens the studio for one test, on the first of `files` unless `open` says otherwise. The test
 * fails if the page reports an error.
 */
export async function openStudio({ files = {}, settings, place, ...options } = {}) {
  const used = place ?? makePlace(files, settings);
  if (!place) onTestFinished(used.remove);
  const studio = await startStudio(used, { open: Object.keys(files)[0], ...options });
  const { page } = studio;
  onTestFinished(async () => {
    await studio.stop();
    expect(studio.errors).toEqual([]);
  });

  return {
    ...studio,
    ...used,
    place: used,
    pane: (name) => page.locator(`[data-pane=${name}]`),
    /** Waits for `consistent`, `inconsistent`, `invalid` or `unknown` on the present text. */
    verdict: (state) => page.locator(`[data-verdict=${state}]`).waitFor(),
    /** Runs a command through the command palette. */
    async command(title) {
      await page.keyboard.press('ControlOrMeta+K');
      await page.getByRole('dialog').getByRole('combobox').fill(title);
      await page.keyboard.press('Enter');
    },
    /** Saves a model that is on disk, and gives a file's text. */
    async saved(name = Object.keys(files)[0]) {
      await page.keyboard.press('ControlOrMeta+S');
      await page.locator('[data-save-state]', { hasText: /^\s*Saved/ }).waitFor();
      return used.read(name);
    },
  };
}
