import { expect, test } from 'vitest';
import { openStudio } from './studio';

const MODEL = `budget Compute { property mips : integer additive; }
component Detector { requires Compute cpu { mips = 540 }; }
component Tracker {
  requires Compute cpu;
  configuration light { cpu.mips = need; }
  configuration heavy { cpu.mips = 4000; }
}
component Board { supports Compute cpu { mips = 900 }; }
component Lamp { quality watts = 2; }
closed system Rig {
  component Detector detect;
  component Tracker track;
  component Board board;
  component Lamp lamp;
  detect.cpu runs on board.cpu;
  track.cpu runs on board.cpu;
}
const need = 42`;

const texts = async (locator) => (await locator.allInnerTexts()).map((text) => text.trim());

test('break a budget, read the conflict, apply the repair', async () => {
  const studio = await openStudio({ files: { 'rig.qrml': MODEL } });
  const { page, pane } = studio;
  await studio.verdict('consistent');
  await pane('text').locator('.cm-content').click();
  await page.keyboard.press('ControlOrMeta+End');
  await page.keyboard.type('0');
  await studio.verdict('inconsistent');
  expect(await pane('panel').getByText('why not?').count()).toBe(0);

  await page.locator('[data-verdict]').click();
  const repair = pane('panel').getByRole('button', { name: 'Raise 900 to 960' });
  await repair.waitFor();
  expect(await texts(page.locator('[data-finding]'))).toEqual([
    'detect and track need at least 960 mips; board offers at most 900.',
  ]);

  // Each statement has a sentence, a place in the text and an element of the diagram.
  const statements = pane('panel').getByRole('option');
  expect(await statements.count()).toBe(6);
  expect(await texts(pane('text').locator('.code-conflict'))).toEqual([
    ...['mips = 540', 'cpu.mips = need', 'cpu.mips = 4000', 'mips = 900'],
    ...['detect.cpu runs on board.cpu', 'track.cpu runs on board.cpu'],
  ]);
  const blocks = page.locator('[data-block]:has([data-conflict])');
  const ids = await blocks.evaluateAll((all) => all.map((block) => block.dataset.block));
  expect(ids.sort()).toEqual(['board', 'detect', 'track']);
  await statements.filter({ hasText: 'cpu.mips is 900' }).click();
  await pane('text').locator('.code-selected', { hasText: 'component Board' }).waitFor();

  await repair.click();
  await studio.verdict('consistent');
  expect(await page.locator('.code-conflict, [data-conflict]').count()).toBe(0);
  expect(await studio.saved()).toBe(`${MODEL.replace('900', '960')}0`);
  await studio.command('Undo');
  await studio.verdict('inconsistent');
  expect(await studio.saved()).toBe(`${MODEL}0`);
});

test('a dead configuration says why not, and a warning is fixed with a click', async () => {
  const model = MODEL.replace('watts = 2', 'watts');
  const studio = await openStudio({ files: { 'rig.qrml': model } });
  const panel = studio.pane('panel');
  await panel.locator('[data-instance=track] [data-standing=dead]').click();
  await panel.getByRole('button', { name: /^Raise 900 to 4540/ }).waitFor();
  expect(await panel.innerText()).toContain('Why not heavy for track?');
  await studio.verdict('consistent');

  await panel.getByRole('tab', { name: 'Problems' }).click();
  await panel.getByRole('button', { name: "Add 'watts = 0'" }).click();
  await panel.getByText('No problems.').waitFor();
  expect(await studio.saved()).toContain('quality watts; watts = 0;');
});
