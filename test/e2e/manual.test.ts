import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'vitest';
import { canvasOf } from './canvas';
import { openStudio } from './studio';

const ROOT = join(import.meta.dirname, '../..');
/** `npm run screenshots` draws the manual's pictures afresh. */
const TAKES_PICTURES = process.env.npm_lifecycle_event === 'screenshots';
const SETTLING_MS = 2000;

async function picture({ page }, name) {
  if (!TAKES_PICTURES) return;
  await page.waitForTimeout(SETTLING_MS);
  await page.screenshot({ path: join(ROOT, 'docs/images', `${name}.png`) });
}

test.runIf(TAKES_PICTURES)('the studio on the junction example', async () => {
  const text = readFileSync(join(ROOT, 'resources/examples/junction.qrml'));
  const studio = await openStudio({ files: { 'junction.qrml': text }, size: [1540, 960] });
  const canvas = canvasOf(studio.page);
  await studio.verdict('consistent');
  await canvas.click(await canvas.block('detect'));
  await studio.pane('text').hover();
  await studio.page.mouse.wheel(0, 152);
  await studio.page.mouse.move(0, 0);
  await picture(studio, 'studio');
});
