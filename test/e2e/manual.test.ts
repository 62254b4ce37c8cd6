import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { canvasOf } from './canvas';
import { openStudio } from './studio';

const ROOT = join(import.meta.dirname, '../..');
/** `npm run screenshots` draws the manual's pictures afresh. */
const TAKES_PICTURES = process.env.npm_lifecycle_event === 'screenshots';
const SETTLING_MS = 2000;

async function picture({ page }, name) {
  if (!TAKES_PICTURES) return;
  await page.waitForTimeout(SETTLING_MS);
  await page.locator('.spin').first().waitFor({ state: 'hidden', timeout: 0 });
  const small = execFileSync('pngquant', ['--nofs', '-'], { input: await page.screenshot() });
  writeFileSync(join(ROOT, 'docs/images', `${name}.png`), small);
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

test.runIf(TAKES_PICTURES)("the philosophers' deadlock", async () => {
  const text = readFileSync(join(ROOT, 'resources/examples/philosophers.qrml'));
  const studio = await openStudio({ files: { 'philosophers.qrml': text }, size: [1400, 820] });
  await studio.page.getByRole('tab', { name: 'Verify' }).click();
  await studio.page.locator('[data-standing=deadlock]').waitFor();
  await studio.page.locator('[data-edge=eat]').click();
  await picture(studio, 'deadlock');
});

test.runIf(TAKES_PICTURES)('the Verify panel on the fuel display', async () => {
  const text = readFileSync(join(ROOT, 'resources/examples/fuel-display.qrml'));
  const studio = await openStudio({ files: { 'fuel-display.qrml': text } });
  await studio.page.getByRole('tab', { name: 'Verify' }).click();
  await studio.page.getByRole('img', { name: 'Waveform' }).waitFor();
  await picture(studio, 'verify');
});

test('the tutorial, step by step, ends in the text that it prints', async () => {
  const studio = await openStudio({ files: { 'drone.qrml': '' }, size: [1280, 800] });
  const { page } = studio;
  const canvas = canvasOf(page);
  const { answer, block, click, drag, enter, paletteRow, pick, port, spot } = canvas;
  const inspector = studio.pane('inspector');
  const configure = async (name, values) => {
    await inspector.getByRole('button', { name: 'Add a configuration' }).click();
    await answer(name);
    await inspector.getByRole('button', { name, exact: true, pressed: true }).waitFor();
    for (const [field, value] of Object.entries(values)) await enter(field, value);
  };

  await drag(await paletteRow('New component'), await spot(0.25, 0.2));
  await answer('Camera');
  await drag(await paletteRow('New channel'), await block('camera'));
  await pick(/outputs/);
  await answer('Video');
  await enter('Add a field to Video', 'fps');
  await drag(await port('camera.video'), {
    ...(await port('camera.video')),
    x: (await spot(0.6, 0)).x,
  });
  await pick(/New component/);
  await answer('Radio');

  await drag(await paletteRow('New budget'), await block('camera'));
  await pick(/requires/);
  await answer('Power');
  await enter('Add a field to Power', 'watts');
  await drag(await port('camera.power'), await spot(0.5, 0.6));
  await pick(/New component/);
  await answer('Battery');
  await drag(await paletteRow('Power'), await block('radio'));
  await pick(/requires/);
  await studio.verdict('inconsistent');
  await canvas.hold(await port('radio.power'), await port('battery.power'));
  await picture(studio, 'tutorial-wiring');
  await page.mouse.up();
  await studio.verdict('consistent');

  await click(await block('camera'));
  await configure('hd', { 'video.fps': '30', 'power.watts': '2' });
  await configure('uhd', { 'video.fps': '60', 'power.watts': '5' });
  await click(await block('radio'));
  await enter('power.watts', '1 + video.fps / 20');
  await click(await block('battery'));
  await enter('Add a quality to Battery', 'grams');
  await configure('small', { 'power.watts': '6', grams: '120' });
  await configure('large', { 'power.watts': '10', grams: '200' });

  await click(await spot(0.1, 0.75));
  await enter('Add a constraint to Main', 'smooth: camera.video.fps >= 60');
  await canvas.face('battery').getByText('9 of 10').waitFor();
  await picture(studio, 'tutorial-solution');

  await enter('Add a constraint to Main', 'light: battery.grams <= 150');
  await studio.verdict('inconsistent');
  await studio.pane('panel').getByRole('tab', { name: 'Conflict' }).click();
  await studio.pane('panel').getByText('light').first().waitFor();
  await picture(studio, 'tutorial-conflict');
  await page.keyboard.press('ControlOrMeta+Z');
  await studio.verdict('consistent');

  const tutorial = readFileSync(join(ROOT, 'docs/tutorial.md'), 'utf8');
  expect(await studio.saved()).toBe(/```qrml\n([^`]*)```/.exec(tutorial)[1]);
});
