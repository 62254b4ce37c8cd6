import { expect, test } from 'vitest';
import { openStudio } from './studio';

const MODEL = `component Camera {
  quality fps;
  quality pixels = 9007199254740992 + 1;
  configuration eco { fps = 15; }
  configuration full { fps = 60; }
}
system Rig { component Camera cam; cam.fps = wanted; }
const wanted = 15`;

async function retypeEnd({ pane, page }, erased, text) {
  await pane('text').locator('.cm-content').click();
  await page.keyboard.press('ControlOrMeta+End');
  for (let key = 0; key < erased; key++) await page.keyboard.press('Backspace');
  await page.keyboard.type(text);
}

test('changing a number changes the elected configuration', async () => {
  const studio = await openStudio({ files: { 'rig.qrml': MODEL } });
  const row = studio.pane('panel').locator('[data-instance=cam]');
  const elected = async () => (await row.locator('[data-elected]').innerText()).trim();
  await studio.verdict('consistent');
  expect(await elected()).toBe('eco');
  expect(await row.innerText()).toContain('9007199254740993');

  await retypeEnd(studio, 2, '60');
  await studio.verdict('consistent');
  expect(await elected()).toBe('full');

  await retypeEnd(studio, 0, '0');
  await studio.verdict('inconsistent');
  expect(await row.locator('[data-elected]').count()).toBe(0);
});

test('an error greys the old solution, and its fix is a click', async () => {
  const studio = await openStudio({ files: { 'rig.qrml': MODEL } });
  await studio.verdict('consistent');
  await retypeEnd(studio, 'd = 15'.length, ' = 15');
  await studio.verdict('invalid');
  expect(await studio.pane('panel').locator('.stale [data-elected]').count()).toBe(1);

  await studio.page.locator('[data-verdict]').click();
  await studio.pane('panel').getByRole('button', { name: "Change to 'wante'" }).click();
  await studio.verdict('consistent');
  await studio.pickFile(studio.path('rig.smt2'), () => studio.command('Export SMT-LIB…'));
  await studio.page.getByText('Exported rig.smt2').waitFor();
  expect(studio.read('rig.smt2')).toContain('(check-sat)');
});

test('with a solver that never answers, typing goes on and Cancel ends the check', async () => {
  const settings = { solver: 'command', solverCommand: 'sleep 600' };
  // Tables would decide a model of finite values with no solver.
  const text = MODEL.replace('wanted; }', 'wanted; quality x : real; x > 1; x < 2; }');
  const studio = await openStudio({ files: { 'rig.qrml': text }, settings });
  const cancel = studio.page.getByRole('button', { name: 'Cancel' });
  await cancel.waitFor();
  await retypeEnd(studio, 2, '60');
  expect(await studio.saved()).toMatch(/60$/);
  await cancel.click();
  expect(await studio.page.locator('[data-verdict]').innerText()).toContain('Cancelled');

  await studio.command('Settings');
  await studio.page.getByRole('dialog').getByLabel('Solver').selectOption('auto');
  await studio.page.getByRole('button', { name: 'Apply' }).click();
  await studio.verdict('consistent');
});
