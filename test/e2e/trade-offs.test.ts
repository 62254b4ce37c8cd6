import { expect, test } from 'vitest';
import { canvasOf } from './canvas';
import { openStudio } from './studio';

const RIG = `component Camera {
  quality power : real; quality fps;
  configuration eco { power = 0.5; fps = 15; }
  configuration steady { power = 1; fps = 30; }
  configuration wasteful { power = 2; fps = 30; }
  configuration turbo { power = 4; fps = 60; }
}
system Rig {
  component Camera cam;
  quality spare;
  minimize cam.power;
  maximize cam.fps;
}
`;

async function openFront(text) {
  const studio = await openStudio({ files: { 'rig.qrml': text } });
  await studio.verdict('consistent');
  await studio.page.getByRole('tab', { name: 'Trade-offs' }).click();
  const panel = studio.pane('panel');
  const rows = panel.getByRole('grid', { name: 'Optimal points' }).getByRole('row');
  const says = (words) => panel.getByText(words).first().waitFor();
  return { ...studio, panel, rows, says };
}

const poll = (read) => expect.poll(read, { timeout: 20_000 });
const cellsOf = async (rows) => (await rows.allInnerTexts()).map((row) => row.trim().split(/\s+/));

test('picking a Pareto point paints the diagram, and two points can be compared', async () => {
  const { page, panel, rows, says, pickFile, path, read } = await openFront(RIG);
  const camera = () => canvasOf(page).face('cam').textContent();
  await says('3 optimal points');
  expect(await cellsOf(rows)).toEqual([
    ['0.5', '15', 'eco'],
    ['1', '30', 'steady'],
    ['4', '60', 'turbo'],
  ]);

  await rows.nth(1).click();
  await poll(camera).toContain('steady');

  const plot = panel.getByRole('img', { name: 'Scatter plot' });
  await rows.nth(2).hover();
  const dot = await plot.locator('.mark.hovered').boundingBox();
  await page.keyboard.down('Shift');
  await page.mouse.click(dot.x + dot.width / 2, dot.y + dot.height / 2);
  await page.keyboard.up('Shift');
  await poll(camera).toContain('turbo');
  expect(await rows.nth(2).getAttribute('aria-selected')).toBe('true');
  const comparison = await panel.getByRole('table', { name: 'Comparison' }).innerText();
  expect(comparison).toMatch(/cam\.power\s+1\s+4\s+\+3 \(\+300%\) worse/);
  expect(comparison).toMatch(/cam\s+steady\s+turbo/);

  await panel.getByRole('columnheader', { name: 'cam.fps' }).click();
  await poll(async () => (await cellsOf(rows))[0]).toEqual(['4', '60', 'turbo']);

  const exportButton = panel.getByRole('button', { name: 'Export Trade-offs as CSV' });
  await pickFile(path('front.csv'), () => exportButton.click());
  await page.getByText('Exported front.csv').waitFor();
  expect(read('front.csv')).toBe(
    'cam.power,cam.fps,cam,unserved needs\n4,60,turbo,0\n1,30,steady,0\n0.5,15,eco,0\n',
  );

  // The diagram gets back the room that the charts took.
  const { height } = await panel.boundingBox();
  await page.getByRole('tab', { name: 'Budgets' }).click();
  await poll(async () => (await panel.boundingBox()).height).toBeLessThan(height);
});

test('objectives chosen in the panel are searched, and written into the text', async () => {
  const { page, panel, says, saved } = await openFront(RIG);
  await panel.getByRole('button', { name: 'Remove cam.power' }).click();
  await says('1 optimal point');
  await poll(() => canvasOf(page).face('cam').textContent()).toContain('turbo');

  await panel.getByRole('button', { name: 'maximize cam.fps' }).click();
  await panel.getByRole('button', { name: 'Add objective' }).click();
  const typed = page.getByRole('group', { name: 'Expression' });
  await typed.getByRole('textbox').fill('spare / 2');
  await typed.getByRole('button', { name: 'maximize' }).click();
  await says(/spare \/ 2 is unbounded.*rests on spare of Rig/);
  await panel.getByRole('button', { name: 'Write Objectives into the Text' }).click();
  expect(await saved()).toContain(
    '  quality spare;\n  minimize cam.fps;\n  maximize spare / 2;\n}',
  );
});
