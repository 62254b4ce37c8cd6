import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { openStudio } from './studio';

const FUEL = readFileSync('resources/examples/fuel-display.qrml', 'utf8');
const poll = (read) => expect.poll(read, { timeout: 30_000 });

async function openVerify(text) {
  const studio = await openStudio({ files: { 'model.qrml': text } });
  await studio.verdict('consistent');
  await studio.page.getByRole('tab', { name: 'Verify' }).click();
  const panel = studio.pane('panel');
  const rows = async () =>
    (await panel.getByRole('option').allInnerTexts()).map((row) => row.replace(/\s+/g, ' ').trim());
  return { ...studio, panel, rows };
}

test('a dead end is shown as a waveform, and a requirement is added from a pattern', async () => {
  const { page, panel, rows } = await openVerify(FUEL);
  const detail = panel.getByRole('region', { name: 'Result' });
  await poll(() => detail.textContent()).toContain(
    'dash.Warn and dash.Dim leave no legal values at 500 ms',
  );
  const picture = await detail.getByRole('img', { name: 'Waveform' }).textContent();
  expect(picture).toContain('No values are legal at tick 50.');
  expect(picture).toContain('dash.Warn fires at tick 0; its response is due by tick 50.');
  expect(await rows()).toEqual(
    expect.arrayContaining(['dash.Needle can fire', 'Timing fails', 'dash.Warn dead end']),
  );

  await panel.getByRole('button', { name: 'Requirement', exact: true }).click();
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Name').fill('Overfull');
  await dialog.getByLabel('Trigger').fill('sensor.tank.litres > 400');
  await dialog.getByLabel('Response').fill('dash.lmp');
  await dialog.getByLabel('Window').fill('1 s');
  await poll(() => dialog.getByRole('alert').textContent()).toContain("Did you mean 'lamp'?");
  await dialog.getByLabel('Response').fill('dash.lamp');
  await poll(() => dialog.getByRole('status', { name: 'In English' }).textContent()).toContain(
    'Whenever sensor.tank.litres is above 400, then at some tick within 1 s, dash.lamp is true.',
  );
  await dialog.getByLabel('Name').press('Enter');
  await poll(rows).toContain('Overfull never fires');
});

test('a long verification shows its progress, and can be cancelled', async () => {
  // The smallest solution has numbers of sixteen digits.
  const { panel } = await openVerify(`system S {
    signal x : integer; signal y : integer; signal z : integer;
    requirement Cubes: always x * x * x + y * y * y + z * z * z = 33;
  }`);
  const status = () => panel.getByRole('status').first().textContent();
  await poll(status).toContain('Looking for a run');
  await panel.getByRole('button', { name: 'Cancel' }).click();
  await poll(status).toContain('cancelled');
  await panel.getByRole('button', { name: 'Verify' }).waitFor();
});
