import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { openStudio } from './studio';

const FILES = {
  'rig.qrml': 'import "cam.qrml";\nsystem Rig {\n  component Cam cam;\n  cam.fps >= 20\n}',
  'cam.qrml': `component Cam {
  quality fps; quality tag = "<b>&</b>";
  configuration eco { fps = 15 } configuration full { fps = 60 }
}`,
};

test('the menu exports a report, pictures and QRML of what is on show', async () => {
  const studio = await openStudio({ files: FILES });
  const { page } = studio;
  await studio.verdict('consistent');
  const exported = async (title, name) => {
    await studio.pickFile(studio.path(name), async () => {
      await page.getByRole('button', { name: 'Export' }).click();
      await page.getByRole('menuitem', { name: title }).click();
    });
    await page.getByText(`Exported ${name}.`).waitFor();
    return studio.read(name);
  };

  const svg = await exported('Diagram as SVG', 'rig.svg');
  const read = await page.evaluate((text) => {
    const { documentElement: root } = new DOMParser().parseFromString(text, 'image/svg+xml');
    const labels = [...root.querySelectorAll('tspan')].map((label) => label.textContent);
    return { width: Number(root.getAttribute('width')), labels };
  }, svg);
  expect(read.labels).toEqual(expect.arrayContaining(['cam', 'full', '60', '<b>&</b>']));

  await exported('Diagram as PNG', 'rig.png');
  const png = readFileSync(studio.path('rig.png'));
  expect([png.toString('latin1', 1, 4), png.readUInt32BE(16)]).toEqual(['PNG', 2 * read.width]);

  expect(await exported('Report', 'rig.html')).toContain('<span class="elected">full</span>');
  expect(await exported('This Solution', 'one.qrml')).toMatch(
    /cam configured as full[^]*component Cam {/,
  );
});

test('the SMT-LIB tab follows edits, takes none itself, and leads to the source', async () => {
  const studio = await openStudio({ files: FILES });
  const { page } = studio;
  const script = page.getByLabel('SMT-LIB script');
  await studio.pane('text').getByText('20').dblclick();
  await page.keyboard.type('45');
  await page.getByRole('tab', { name: 'SMT-LIB' }).click();
  await script.getByText('cam.fps >= 45').waitFor();

  await script.getByText('set-logic').click();
  await page.keyboard.type('typed');
  await page.keyboard.press('ControlOrMeta+Z');
  await script.getByText('cam.fps >= 20').waitFor();
  expect(await script.innerText()).not.toContain('typed');

  await studio.pane('text').locator('.script:not(.stale)').getByText('cam.qrml:2').first().click();
  await page.getByLabel('QRML text').getByText('tag').waitFor();
});
