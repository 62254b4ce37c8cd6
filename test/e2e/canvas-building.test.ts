import { expect, test } from 'vitest';
import { canvasOf } from './canvas';
import { openStudio } from './studio';

test('mouse drags build the smart camera from an empty file, and either mode can be pinned', async () => {
  const studio = await openStudio({ files: { 'camera.qrml': '' } });
  const { page } = studio;
  const canvas = canvasOf(page);
  const { answer, block, click, drag, enter, paletteRow, pick, port, spot } = canvas;
  const onCanvas = async (entry, text) => {
    await click(await spot(0.04, 0.8), { button: 'right' });
    await pick(entry);
    await answer(text);
  };
  const setMode = async (frequency, framerate, power) => {
    await onCanvas(/Add Constraint/, `cpu.comp.frequency = ${frequency}`);
    await onCanvas(/Add Constraint/, `camera.framerate = ${framerate}`);
    await enter('power', `${power}`);
  };
  await canvas.pane.getByText('Design a system').waitFor();

  await drag(await paletteRow('New component'), await spot(0.5, 0.4));
  await answer('SmartCamera');
  await canvas.doubleClick(await block('smartCamera'));
  await canvas.pane.getByText('No parts inside').waitFor();
  await canvas.pane.getByRole('button', { name: 'Add a configuration' }).click();
  await answer('low_frequency');
  await onCanvas(/Add Property/, 'power');

  await drag(await paletteRow('New component'), await spot(0.45, 0.25));
  await answer('Camera');
  await enter('Add a quality to Camera', 'framerate');
  await drag(await paletteRow('New component'), await spot(0.45, 0.7));
  await answer('CPU');
  await drag(await paletteRow('New channel'), await block('camera'));
  await pick(/outputs/);
  await answer('Video');
  await drag(await paletteRow('New budget'), await block('camera'));
  await pick(/requires/);
  await answer('Comp');
  await enter('Add a field to Comp', 'frequency');
  await drag(await paletteRow('Comp'), await block('cpu'));
  await pick(/supports/);
  await studio.verdict('inconsistent');
  await drag(await port('camera.comp'), await port('cpu.comp'));
  await studio.verdict('consistent');

  await studio.command('Duplicate Configuration');
  await answer('high_frequency');
  await setMode(200, 60, 100);
  await canvas.pane.getByRole('tab', { name: 'low_frequency' }).click();
  await setMode(100, 30, 10);

  await canvas.pane.getByRole('button', { name: 'Main' }).click();
  for (const [mode, power] of [
    ['low_frequency', '10'],
    ['high_frequency', '100'],
  ]) {
    await studio.verdict('consistent');
    await studio.pane('panel').getByRole('button', { name: mode }).click();
    await canvas.face('smartCamera').getByText(power, { exact: true }).waitFor();
  }

  await canvas.doubleClick(await block('smartCamera'));
  await canvas.pane.getByRole('tab', { name: 'elected high_frequency', selected: true }).waitFor();
  await canvas.face('camera').getByText('60', { exact: true }).waitFor();
  const frame = await canvas.pane.locator('[data-frame]').boundingBox();
  await drag(await port('camera.video'), { x: frame.x + frame.width, y: frame.y + 100 });
  await canvas.label('video').waitFor();
  await studio.verdict('consistent');
  const text = await studio.saved();
  expect(text.match(/camera\.comp runs on cpu\.comp;/g)).toHaveLength(2);
  expect(text).toContain('camera.video outputs to video;');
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
