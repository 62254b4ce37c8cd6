import { afterAll, expect, onTestFinished, test } from 'vitest';
import { generateModel } from '../../src-main/analysis/generate/generate-model';
import { closeBrowser, makePlace, startStudio } from '../e2e/launch';
import { median, table } from './measure';

const MODELS = [
  { components: 32, configs: 32, depth: 4 },
  { components: 128, configs: 128, depth: 8, expressions: 6 },
];
const STATEMENT = 'quality spare = max(12, 30) + 4 * 100; spare >= 7; // typed by the benchmark';
/** About 100 words a minute. */
const KEY_INTERVAL_MS = 120;

afterAll(closeBrowser);

/** Runs in the page: from each key's arrival, so with any wait for a busy page, to the next paint. */
function timeKeys() {
  const times = (globalThis.keyTimes = []);
  globalThis.addEventListener(
    'keydown',
    ({ timeStamp }) => {
      globalThis.requestAnimationFrame(() => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => times.push(performance.now() - timeStamp);
        port2.postMessage(0);
      });
    },
    true,
  );
}

/** The milliseconds from the start of the page's loading until it shows `selector`. */
async function shownAfter(page, selector) {
  const isShown = (wanted) => globalThis.document.querySelector(wanted) && performance.now();
  return (await page.waitForFunction(isShown, selector, { timeout: 120_000 })).jsonValue();
}

test('opening a model and typing in it', async () => {
  const row = table(
    'model (kB)',
    'text (ms)',
    'diagram (ms)',
    'key median',
    'key 95%',
    'key worst',
  );
  for (const parameters of MODELS) {
    const text = generateModel({ ...parameters, seed: 1 });
    const place = makePlace({ 'model.qrml': text });
    onTestFinished(place.remove);
    const { page, stop, errors } = await startStudio(place, { open: 'model.qrml' });
    try {
      const textMs = await shownAfter(page, '.code-file .code-keyword');
      const modelMs = await shownAfter(page, '[role=treeitem]');
      await shownAfter(page, '[data-verdict$=consistent], [data-verdict=unknown]');

      const lines = text.split('\n');
      const middle = lines.findIndex(
        (line, at) => at > lines.length / 2 && /^component/.test(line),
      );
      await page.locator('.code-file .cm-line').first().click();
      await page.keyboard.press('ControlOrMeta+L');
      await page.getByLabel('Line, from').fill(String(middle + 1));
      await page.keyboard.press('Enter');
      await page.getByText(`Line ${middle + 1}, column 1`).waitFor();
      await page.keyboard.press('End');
      await page.keyboard.press('Enter');
      await page.waitForTimeout(2000);

      await page.evaluate(timeKeys);
      await page.keyboard.type(STATEMENT, { delay: KEY_INTERVAL_MS });
      const times = (await page.evaluate(() => globalThis.keyTimes)).toSorted((a, b) => a - b);
      await page.locator('.cm-line', { hasText: 'typed by the benchmark' }).waitFor();
      await page.getByText('0 problems').waitFor();
      const keys = [median(times), times[Math.floor(times.length * 0.95)], times.at(-1)];
      row(
        ...[text.length / 1000, textMs, modelMs].map(Math.round),
        ...keys.map((ms) => ms.toFixed(1)),
      );
      expect(errors).toEqual([]);
    } finally {
      await stop();
    }
  }
});
