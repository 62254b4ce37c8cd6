import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { IN_ELECTRON } from './launch';
import { openStudio } from './studio';

const MODEL = 'system S {\r\n  quality q = 1;\r\n}\r\n';

async function typeAtStart({ pane, page }, text) {
  await pane('text').locator('.cm-content').click();
  await page.keyboard.press('ControlOrMeta+Home');
  await page.keyboard.type(text);
}

test('unsaved work returns after a kill', async () => {
  const first = await openStudio({ files: { 'a.qrml': MODEL } });
  await typeAtStart(first, '// not lost\n');
  const drafts = join(first.home, 'drafts');
  const drafted = () =>
    existsSync(drafts) &&
    readdirSync(drafts)
      .filter((name) => name.endsWith('.json'))
      .map((name) => readFileSync(join(drafts, name), 'utf8'));
  await expect.poll(drafted, { timeout: 20_000 }).toEqual([expect.stringContaining('lost\\n')]);
  await first.stop('SIGKILL');

  const second = await openStudio({ place: first.place });
  await second.page.getByRole('button', { name: 'Recover' }).click();
  await second.page.getByText('Unsaved changes', { exact: true }).waitFor();
  expect(await second.saved('a.qrml')).toBe(`// not lost\r\n${MODEL}`);
});

test('a newcomer opens an example, saves a copy, and finds it among the recent models', async () => {
  const studio = await openStudio();
  const { page } = studio;
  await page.locator('.example').last().click();
  await studio.verdict('consistent');
  await studio.pickFile(studio.path('mine.qrml'), () => page.keyboard.press('ControlOrMeta+S'));
  await page.getByRole('heading', { name: 'mine.qrml' }).waitFor();

  await typeAtStart(studio, '// mine\n');
  await studio.command('Close Model');
  await page.getByRole('dialog').getByRole('button', { name: 'Save', exact: true }).click();
  await page.getByRole('button', { name: 'mine.qrml' }).click();
  await studio.verdict('consistent');
  expect(studio.read('mine.qrml')).toMatch(/^\/\/ mine\n/);
});

test('a dropped model opens, and one that is not UTF-8 is refused', async () => {
  const { page, verdict, pane } = await openStudio({ files: { 'a.qrml': MODEL } });
  const drop = async (name, content) => {
    const dataTransfer = await page.evaluateHandle(
      ([name, bytes]) => {
        const transfer = new globalThis.DataTransfer();
        transfer.items.add(new File([new Uint8Array(bytes)], name));
        return transfer;
      },
      [name, [...Buffer.from(content, 'latin1')]],
    );
    await pane('text').locator('.cm-content').dispatchEvent('drop', { dataTransfer });
  };
  await drop('latin.qrml', '// caf\xe9');
  await page.getByText('Cannot open latin.qrml: it is not UTF-8 text').waitFor();
  await drop('dropped.qrml', 'system Dropped { 1 > 2; }');
  await verdict('inconsistent');
  expect(await page.title()).toBe('dropped.qrml – QRML Studio');
});

test.skipIf(IN_ELECTRON)(
  'the picker walks folders, and asks before it replaces a file',
  async () => {
    const { page, read } = await openStudio({ files: { 'a.qrml': MODEL, 'lib/b.qrml': 'old' } });
    await page.keyboard.press('ControlOrMeta+Shift+S');
    const dialog = page.getByRole('dialog');
    await dialog.getByRole('button', { name: 'lib' }).click();
    await dialog.getByLabel('File name').fill('b');
    await page.keyboard.press('Enter');
    await dialog.getByText('already there').waitFor();
    expect(read('lib/b.qrml')).toBe('old');
    await dialog.getByRole('button', { name: 'Replace' }).click();
    await expect.poll(() => read('lib/b.qrml'), { timeout: 20_000 }).toBe(MODEL);
  },
);

test('the very first start opens an example', async () => {
  const { page, verdict } = await openStudio({
    files: { '../home/state.json': '' },
    open: undefined,
  });
  await verdict('consistent');
  expect(await page.title()).toBe('doorbell-camera.qrml – QRML Studio');
});
