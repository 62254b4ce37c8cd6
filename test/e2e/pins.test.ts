import { expect, test } from 'vitest';
import { openStudio } from './studio';

const MODEL = `budget Power { property watts : integer additive; }
component Lamp {
  requires Power in;
  configuration dim { in.watts = 2; }
  configuration lit { in.watts = 7; }
}
component Cell { supports Power out { watts = 10 }; }
closed system Torch {
  component Lamp front;
  component Lamp rear;
  component Cell cell;
  front.in runs on cell.out;
  rear.in runs on cell.out;
  quality mass : 40..90;
}
`;

test('a pin forces and kills configurations, and is written into the text', async () => {
  const studio = await openStudio({ files: { 'torch.qrml': MODEL } });
  const { page } = studio;
  const panel = studio.pane('panel');
  const chip = (path, name) =>
    panel.locator(`[data-instance=${path}]`).getByRole('button', { name });
  await studio.verdict('consistent');
  await studio.pane('canvas').getByText('40 to 90').waitFor();

  await chip('front', 'lit').click();
  await chip('front', 'lit, pinned').waitFor();
  await chip('rear', 'lit, dead').waitFor();
  await chip('rear', 'dim, forced').waitFor();

  await chip('rear', 'lit, dead').click();
  await panel.getByText(/14/).first().waitFor();
  await panel.getByRole('tab', { name: 'Configurations' }).click();

  await chip('""', 'mass').click();
  await page.getByRole('dialog').getByRole('textbox').fill('55');
  await page.keyboard.press('Enter');
  await studio.pane('canvas').getByRole('button', { name: 'mass 55' }).waitFor();

  await panel.getByRole('tab', { name: 'Budgets' }).click();
  const budget = panel.locator(':not(.stale) > * > * > [data-budget="cell.out.watts"]');
  const cells = await budget.waitFor().then(() => budget.getByRole('gridcell').allInnerTexts());
  expect(cells.map((cell) => cell.trim())).toEqual(['9 of 10', '1', 'front, rear']);

  await page.getByRole('button', { name: '2 pins' }).click();
  await page.getByRole('menuitem', { name: 'Write Pins into the Text' }).click();
  expect(await studio.saved()).toContain('  front configured as lit;\n  mass = 55;\n}');
  await studio.verdict('consistent');
  await page.keyboard.press('F7');
  await page.locator('[data-solution]', { hasText: '1 of 1' }).waitFor();
});
