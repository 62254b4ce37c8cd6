import { test } from 'vitest';
import { besideLibrary, goToLineOf, hugeModel, inStudio, wideLevel } from './in-studio';
import { table } from './measure';

/** Runs in the page: from a key's arrival to the paint in which the last step is another. */
function timeSteps() {
  const undo = globalThis.document.querySelector('header [aria-label^=Undo]');
  let [pressedAt, label] = [0, undo.ariaLabel];
  globalThis.stepTimes = [];
  globalThis.addEventListener('keydown', ({ timeStamp }) => (pressedAt = timeStamp), true);
  new globalThis.MutationObserver(() => {
    if (label === undo.ariaLabel) return;
    label = undo.ariaLabel;
    globalThis.afterPaint(() => globalThis.stepTimes.push(performance.now() - pressedAt));
  }).observe(undo, { attributes: true });
}

async function timeKey(page, key) {
  await page.locator('[data-verdict=consistent]').waitFor();
  await page.keyboard.press(key);
  return (await page.waitForFunction(() => globalThis.stepTimes.pop())).jsonValue();
}

test('renaming a component that is much used, and Tidy', async () => {
  const row = table('model (kB)', 'uses', 'rename (ms)', 'blocks', 'Tidy (ms)', 'again (ms)');
  const cases = [
    [wideLevel(1), 'Stage'],
    [besideLibrary(wideLevel(10)), 'Stage'],
    [wideLevel(50), 'Stage'],
    [hugeModel(), 'C10'],
  ];
  for (const [text, name] of cases) {
    await inStudio(text, async (page) => {
      await page.locator('[data-verdict=consistent]').waitFor();
      await page.evaluate(timeSteps);
      await page.locator('[data-pane=canvas] [data-focus]').focus();
      const tidied = await timeKey(page, 'Shift+T');
      await timeKey(page, 'ControlOrMeta+Z');
      const again = await timeKey(page, 'Shift+T');
      const blocks = await page.locator('[data-block]').count();

      await goToLineOf(page, text, text.indexOf(`\ncomponent ${name} {`) + 1);
      for (const key of ['End', 'ArrowLeft', 'ArrowLeft', 'F2']) await page.keyboard.press(key);
      await page.getByLabel('New name').fill('Renamed');
      const renamed = await timeKey(page, 'Enter');
      const uses = text.split(`component ${name} `).length - 2;
      row(...[text.length / 1000, uses, renamed, blocks, tidied, again].map(Math.round));
    });
  }
});
