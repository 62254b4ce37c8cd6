import { test } from 'vitest';
import { philosophers } from './behavior-models';
import { inStudio } from './in-studio';
import { median, table } from './measure';

const STEPS = 30;

/** Runs in the page: from a click on the first step that can fire to the paint after it. */
function timeStep() {
  const started = performance.now();
  globalThis.document.querySelector('[data-step]').click();
  return new Promise((done) => globalThis.afterPaint(() => done(performance.now() - started)));
}

test('a step of the simulator', async () => {
  const row = table('philosophers', 'instances', 'opens in s', 'median ms', 'slowest ms');
  for (const seats of [50, 1000, 10_000]) {
    await inStudio(philosophers(seats, 'lowerFirst'), async (page) => {
      await page.locator('[data-verdict=consistent]').waitFor();
      const started = performance.now();
      await page.getByRole('tab', { name: 'Simulator' }).click();
      await page.locator(`[data-location=thinking][data-count="${seats}"]`).waitFor();
      const seconds = (performance.now() - started) / 1000;

      const times = [];
      while (times.length < STEPS) times.push(await page.evaluate(timeStep));
      await page.getByText(`${STEPS} of ${STEPS}`).waitFor();
      row(
        seats,
        2 * seats,
        seconds.toFixed(2),
        median(times).toFixed(0),
        Math.max(...times).toFixed(0),
      );
    });
  }
});
