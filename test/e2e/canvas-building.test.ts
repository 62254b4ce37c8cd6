import { expect, test } from 'vitest';
import { canvasOf } from './canvas';
import { openStudio } from './studio';

test('mouse drags build a smart camera from an empty file, and either mode can be elected', async () => {
  const studio = await openStudio({ files: { 'camera.qrml': '' } });
  const { page } = studio;
  const canvas = canvasOf(page);
  const { answer, block, drag, paletteRow, pick, port, spot } = canvas;
  const onCanvas = async (entry, text) => {
    await canvas.click(await spot(0.04, 0.8), { button: 'right' });
    await pick(entry);
    await answer(text);
  };
  const addMode = async (name) => {
    await canvas.pane.getByRole('button', { name: 'Add a configuration' }).click();
    await answer(name);
  };
  await canvas.pane.getByText('Design a system').waitFor();

  await drag(await paletteRow('New component'), await spot(0.5, 0.4));
  await answer('SmartCamera');
  await canvas.doubleClick(await block('smartCamera'));
  await canvas.pane.getByText('SmartCamera has no parts').waitFor();
  await onCanvas(/Add Property/, 'milliwatts');

  await drag(await paletteRow('New component'), await spot(0.45, 0.25));
  await answer('Sensor');
  await drag(await paletteRow('New component'), await spot(0.45, 0.7));
  await answer('Processor');
  await drag(await paletteRow('New channel'), await block('sensor'));
  await pick(/outputs/);
  await answer('Frames');
  await drag(await paletteRow('New budget'), await block('sensor'));
  await pick(/requires/);
  await answer('Clock');
  await drag(await paletteRow('Clock'), await block('processor'));
  await pick(/supports/);
  await studio.verdict('inconsistent');

  await drag(await port('sensor.clock'), await port('processor.clock'));
  await studio.verdict('consistent');
  const frame = await canvas.pane.locator('[data-frame]').boundingBox();
  await drag(await port('sensor.frames'), { x: frame.x + frame.width, y: frame.y + 100 });
  await canvas.label('frames').waitFor();

  for (const [type, field] of [
    ['Frames', 'fps'],
    ['Clock', 'megahertz'],
  ]) {
    await canvas.click(await paletteRow(type));
    await studio.command('Add Property or Field');
    await answer(field);
  }
  await onCanvas(/Add Constraint/, 'sensor.clock.megahertz = 4 * sensor.frames.fps');
  await addMode('economy');
  await onCanvas(
    /Add Constraint/,
    'frames.fps = 25 and processor.clock.megahertz = 120 and milliwatts = 40',
  );
  await addMode('sport');
  await onCanvas(
    /Add Constraint/,
    'frames.fps = 50 and processor.clock.megahertz = 250 and milliwatts = 90',
  );

  await canvas.pane.getByRole('button', { name: 'Main' }).click();
  const shown = () => canvas.face('smartCamera').textContent();
  await onCanvas(/Add Constraint/, 'smartCamera.milliwatts <= 50');
  await expect.poll(shown).toMatch(/economy.*40/);
  await page.getByRole('button', { name: /^Undo/ }).click();
  await onCanvas(/Add Constraint/, 'smartCamera.frames.fps >= 50');
  await expect.poll(shown).toMatch(/sport.*90/);
  await studio.verdict('consistent');

  await canvas.doubleClick(await block('smartCamera'));
  await canvas.pane.getByRole('tab', { name: 'elected sport', selected: true }).waitFor();
  await expect.poll(() => canvas.face('processor').textContent()).toContain('200 of 250');
  const text = await studio.saved();
  expect(text).toContain('sensor.clock runs on processor.clock;');
  expect(text).toContain('sensor.frames outputs to frames;');
});

test('the keyboard alone builds, renames, moves, groups and deletes', async () => {
  const studio = await openStudio({ files: { 'radio.qrml': '' } });
  const canvas = canvasOf(studio.page);
  const { answer } = canvas;
  const press = async (...keys) => {
    for (const key of keys) await studio.page.keyboard.press(key);
  };
  await studio.command('Go to Diagram');

  await press('a');
  await answer('Radio');
  await press('p');
  await answer('requires a new budget');
  await answer('Power');
  await press('l');
  await answer('New component');
  await answer('Battery');
  await studio.verdict('consistent');
  expect(await studio.saved()).toContain('radio.power runs on battery.power;');

  await press('F2');
  await studio.page.keyboard.type('cell\n');
  const before = await canvas.box('cell');
  await press('ArrowRight', 'Shift+ArrowDown');
  expect(await canvas.box('cell')).toMatchObject({ x: before.x + 10, y: before.y + 50 });

  await press('a');
  await answer('Battery');
  await press('Tab', 'r');
  await answer('battery.power');
  expect(await studio.saved()).toContain('radio.power runs on battery.power;');

  await press('Escape', 'Tab', 'Tab', 'Delete');
  await expect.poll(async () => Object.keys(await canvas.places())).toEqual(['radio', 'battery']);
  await press('ControlOrMeta+A', 'ControlOrMeta+G');
  await answer('Handset');
  await press('Enter');
  await canvas.face('radio').waitFor();
  await press('Alt+ArrowUp');
  await canvas.face('handset').waitFor();
  await studio.verdict('consistent');
  expect(await studio.saved()).toMatch(
    /component Handset \{[^}]*radio\.power runs on battery\.power;/,
  );
});
