import { expect, test } from 'vitest';
import { canvasOf } from './canvas';
import { openStudio } from './studio';

const RIG = `channel Video { property fps; }
budget Cpu { property mips : integer additive; }
component Camera { outputs Video out { fps = 30 }; }
component Filter { inputs Video in; requires Cpu cpu { mips = 4 * in.fps }; }
component Core { supports Cpu cpu { mips = 500 }; }
system Rig {
  component Filter filter;
  component Core cores[2];
  cam.out outputs to filter.in;
  filter.cpu runs on cores[0].cpu;
  component Camera cam;
}`;

async function openRig() {
  const studio = await openStudio({ files: { 'rig.qrml': RIG } });
  await studio.verdict('consistent');
  const { keyboard } = studio.page;
  return {
    ...studio,
    canvas: canvasOf(studio.page),
    /** Puts the cursor at the end of the line `component Camera cam;`. */
    async toCameraLine() {
      await studio.command('Go to Text');
      for (const key of ['ControlOrMeta+End', 'ArrowUp', 'End']) await keyboard.press(key);
    },
  };
}

test('moving and Tidy change no QRML, and each is one step to undo', async () => {
  const { canvas, page, saved, read, command } = await openRig();
  const offset = async () => {
    const [cam, filter] = [await canvas.box('cam'), await canvas.box('filter')];
    return Math.round((100 * (cam.y - filter.y)) / cam.height);
  };
  const before = await canvas.places();
  const from = await canvas.block('cam');
  await canvas.drag(from, { x: from.x, y: from.y + 140 });
  const { cam, ...others } = await canvas.places();
  expect(cam[1] - before.cam[1]).toBeCloseTo(140, -1);
  expect(before).toMatchObject(others);
  expect(await saved()).toBe(RIG);
  expect(read('rig.layout.json')).toContain('"member":"cam"');

  const moved = await offset();
  await command('Tidy');
  await expect.poll(offset).toBe(0);
  expect(await saved()).toBe(RIG);
  await page.keyboard.press('ControlOrMeta+Z');
  expect(await offset()).toBe(moved);
  await page.keyboard.press('ControlOrMeta+Z');
  expect(await offset()).toBe(0);
});

test('typing moves nothing: not a new name, cut and paste, an addition or a syntax error', async () => {
  const { canvas, page, toCameraLine } = await openRig();
  const { keyboard } = page;
  const from = await canvas.block('cam');
  await canvas.drag(from, { x: from.x, y: from.y + 200 });
  const { cam, ...others } = await canvas.places();
  const expectPlaces = (places) => expect.poll(canvas.places).toEqual({ ...others, ...places });

  await toCameraLine();
  await keyboard.press('ArrowLeft');
  for (const [key, name] of [
    ['Backspace', 'ca'],
    ['Backspace', 'c'],
    ['c', 'cc'],
    ['d', 'ccd'],
  ]) {
    await keyboard.press(key);
    await expectPlaces({ [name]: cam });
  }

  for (const key of ['End', 'Shift+Home', 'ControlOrMeta+X']) await keyboard.press(key);
  await expectPlaces({});
  await keyboard.press('ControlOrMeta+V');
  await expectPlaces({ ccd: cam });

  await keyboard.insertText(' component Core spare;');
  await expectPlaces({ ccd: cam, spare: expect.anything() });
  const complete = await canvas.places();

  await keyboard.insertText(' component 7');
  await canvas.pane.getByText('Out of date').waitFor();
  expect(await canvas.places()).toEqual(complete);
});

test('a block that grows covers no neighbour and moves none, until room is made', async () => {
  const { canvas, page, command } = await openRig();
  await canvas.click(await canvas.block('filter'));
  const before = await canvas.places();
  for (const name of ['a', 'b', 'c', 'd', 'e']) await canvas.enter('Add a quality to Filter', name);
  await canvas
    .face('filter')
    .getByText(/and \d more/)
    .waitFor();
  const [filter, cores] = [await canvas.box('filter'), await canvas.box('cores')];
  expect(filter.y + filter.height).toBeLessThan(cores.y);
  expect(await canvas.places()).toEqual(before);

  await page.getByRole('button', { name: 'Make room for filter' }).click();
  await canvas.face('filter').getByText('e', { exact: true }).waitFor();
  await command('Undo');
  await page.getByRole('button', { name: 'Make room for filter' }).waitFor();
});

test('a double click adds a block at the pointer, of a component that is named on the spot', async () => {
  const { canvas, saved } = await openRig();
  const spot = await canvas.spot(0.2, 0.75);
  await canvas.doubleClick(spot);
  await canvas.answer('Logger');
  const { x, y, width, height } = await canvas.box('logger');
  expect(Math.hypot(x + width / 2 - spot.x, y + height / 2 - spot.y)).toBeLessThan(15);
  expect(await saved()).toContain('component Logger logger;');
});

test('a wire says why a port does not fit, and its end can be moved to one that does', async () => {
  const { canvas, page, saved } = await openRig();
  await canvas.hold(await canvas.port('cam.out'), await canvas.port('cores.cpu'));
  expect(await page.getByRole('tooltip').textContent()).toContain('is a budget port');
  await page.mouse.up();
  expect(await saved()).toBe(RIG);

  await canvas.click(await canvas.block('cores'));
  await page.keyboard.press('e');
  await page.keyboard.press('f');
  expect(await canvas.face('cores[0]').textContent()).toContain('120 of 500');
  const end = await canvas.port('cores[0].cpu');
  await canvas.drag({ x: end.x, y: end.y - 22 }, await canvas.port('cores[1].cpu'));
  await expect.poll(() => canvas.face('cores[1]').textContent()).toContain('120 of 500');
  expect(await saved()).toBe(RIG.replace('cores[0]', 'cores[1]'));
});

test('a box selects blocks, which move together and are deleted with their links', async () => {
  const { canvas, page, saved } = await openRig();
  const [before, cam, filter] = [
    await canvas.places(),
    await canvas.box('cam'),
    await canvas.box('filter'),
  ];
  await page.keyboard.down('Shift');
  await canvas.drag(
    { x: cam.x - 15, y: cam.y - 15 },
    { x: filter.x + filter.width + 15, y: filter.y + filter.height + 15 },
  );
  await page.keyboard.up('Shift');
  const from = await canvas.block('cam');
  await canvas.drag(from, { x: from.x - 40, y: from.y });
  const after = await canvas.places();
  expect(['cam', 'filter', 'cores'].map((id) => after[id][0] - before[id][0])).toEqual([
    -40, -40, 0,
  ]);

  await page.keyboard.press('Delete');
  expect(await saved()).toBe(RIG.replace(/^ {2}.*(filter|cam).*\n/gm, ''));
});

test('quick clicks on two blocks select the second, and a double click opens one', async () => {
  const text = 'component A {} system S { component A first; component A second; }';
  const { page, pane } = await openStudio({ files: { 'two.qrml': text } });
  const canvas = canvasOf(page);
  const [first, second] = [await canvas.block('first'), await canvas.block('second')];
  await canvas.click(first);
  await canvas.click(second);
  await pane('inspector').getByText('instance of A').waitFor();
  expect(await canvas.face('first').count()).toBe(1);
  await canvas.doubleClick(second);
  await canvas.pane.getByText('No parts inside').waitFor();
});
