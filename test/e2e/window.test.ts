import { expect, test } from 'vitest';
import { openStudio } from './studio';

const MODEL = `component Core { }
component Board { component Core core; }
system Rig { component Board board; }
// end`;

test('Delete acts in the focused pane alone, and Undo from any pane', async () => {
  const { page, pane, saved } = await openStudio({ files: { 'a.qrml': MODEL } });
  await pane('tree').locator('[data-instance=board]').click();
  await page.keyboard.press('F6');
  await page.keyboard.press('F6');
  await page.keyboard.press('ControlOrMeta+End');
  await page.keyboard.press('ArrowLeft');
  await page.keyboard.press('Delete');
  expect(await saved()).toBe(MODEL.slice(0, -1));

  await pane('panel').locator('[data-instance=board]').click();
  await page.keyboard.press('ControlOrMeta+Z');
  expect(await saved()).toBe(MODEL);
});

test('the instance tree works by keyboard, and the table follows its selection', async () => {
  const { page, pane, command, verdict } = await openStudio({ files: { 'a.qrml': MODEL } });
  await verdict('consistent');
  await command('Go to Instances');
  await pane('tree').locator(':focus').waitFor();
  for (const key of ['Home', 'ArrowDown', 'ArrowRight', 'ArrowRight'])
    await page.keyboard.press(key);
  const selected = pane('panel').locator('[role=row][aria-selected=true]');
  expect(await selected.getAttribute('data-instance')).toBe('board.core');
});

test('a menu lists the tabs that do not fit, and opens one', async () => {
  const names = Array.from({ length: 30 }, (_, at) => `mode${at}`);
  const text = `system S { ${names.map((name) => `configuration ${name} {}`).join(' ')} }`;
  const { page, pane } = await openStudio({ files: { 'a.qrml': text } });
  const all = pane('canvas').getByRole('button', { name: 'All tabs' });
  await all.click();
  await page.getByRole('menuitem', { name: 'mode20' }).click();
  const tab = pane('canvas').getByRole('tab', { name: 'mode20', selected: true });
  expect((await tab.boundingBox()).x).toBeLessThan((await all.boundingBox()).x);
  expect(await pane('panel').getByRole('button', { name: 'All tabs' }).count()).toBe(0);
});

test('the theme and the arrangement of the panes are remembered', async () => {
  const first = await openStudio({ files: { 'a.qrml': MODEL } });
  const handle = await first.page.getByRole('separator', { name: 'Sidebar width' }).boundingBox();
  await first.page.mouse.move(handle.x, 200);
  await first.page.mouse.down();
  await first.page.mouse.move(handle.x + 50, 200);
  await first.page.mouse.up();
  await first.command('Dark Theme');
  await first.page.getByRole('group', { name: 'View' }).getByText('Text').click();
  await expect
    .poll(() => first.read('../home/state.json'), { timeout: 20_000 })
    .toContain('"text"');

  const { page, pane } = await openStudio({ place: first.place, open: 'a.qrml' });
  expect(await page.locator('html').getAttribute('data-theme')).toBe('dark');
  expect(await pane('canvas').isVisible()).toBe(false);
  expect((await pane('tree').boundingBox()).width).toBe(handle.x + 50);
});
