import { test } from 'vitest';
import { hugeModel, inStudio, largeModel, openLineAfter, wideLevel } from './in-studio';
import { median, table } from './measure';

const STATEMENT = 'quality spare = max(12, 30) + 4 * 100; spare >= 7; // typed by the benchmark';
/** About 100 words a minute. */
const KEY_INTERVAL_MS = 120;

/** Runs in the page: from each key's arrival, so with any wait for a busy page, to the next paint. */
function timeKeys() {
  const times = (globalThis.keyTimes = []);
  globalThis.addEventListener(
    'keydown',
    ({ timeStamp }) => globalThis.afterPaint(() => times.push(performance.now() - timeStamp)),
    true,
  );
}

/** The milliseconds from the start of the page's loading until it shows `selector`. */
async function shownAfter(page, selector) {
  const isShown = (wanted) => globalThis.document.querySelector(wanted) && performance.now();
  return (await page.waitForFunction(isShown, selector)).jsonValue();
}

/** Of the level with many blocks or, in a generated model, of a component halfway down. */
function bodyToTypeIn(text) {
  const plant = text.indexOf('system Plant');
  return plant >= 0 ? plant : text.indexOf('\ncomponent', text.length / 2) + 1;
}

test('opening a model and typing in it', async () => {
  const row = table(
    'model (kB)',
    'blocks',
    'text (ms)',
    'diagram (ms)',
    'verdict (ms)',
    'key median',
    'key 95%',
    'key worst',
  );
  for (const text of [wideLevel(10), largeModel(), hugeModel()]) {
    await inStudio(text, async (page) => {
      const textMs = await shownAfter(page, '.code-file .code-keyword');
      const diagramMs = await shownAfter(page, '[data-block]');
      const verdictMs = await shownAfter(page, '[data-verdict$=consistent]');
      const blocks = await page.locator('[data-block]').count();
      await openLineAfter(page, text, bodyToTypeIn(text));
      await page.waitForTimeout(2000);

      await page.evaluate(timeKeys);
      await page.keyboard.type(STATEMENT, { delay: KEY_INTERVAL_MS });
      const times = (await page.evaluate(() => globalThis.keyTimes)).toSorted((a, b) => a - b);
      await page.locator('.cm-line', { hasText: 'typed by the benchmark' }).waitFor();
      await page.locator('[data-verdict$=consistent]').waitFor();
      const keys = [median(times), times[Math.floor(times.length * 0.95)], times.at(-1)];
      row(
        ...[text.length / 1000, blocks, textMs, diagramMs, verdictMs].map(Math.round),
        ...keys.map((ms) => ms.toFixed(1)),
      );
    });
  }
});
