import { expect, test } from 'vitest';
import { openStudio } from './studio';

const PARTS = `channel Video { property fps; }
budget Compute { property mips : integer additive; }

// Sees the road.
component Camera {
  outputs Video out;
  configuration eco { out.fps = 15; }
  configuration full { out.fps = 60; }
}
component Tracker { inputs Video in; requires Compute cpu { mips = 10 * in.fps; } }
component Board { supports Compute cpu { mips = 900; } }
`;
const MAIN = `import "parts.qrml";

system Rig {
  component Camera cam;
  component Tracker track;
  component Board board;
  cam.out outputs to track.in;
  cam.out.fps >= 50;
}
`;

async function openRig(files = {}) {
  const studio = await openStudio({ files: { 'rig.qrml': MAIN, 'parts.qrml': PARTS, ...files } });
  const text = studio.pane('text');
  const line = (content) => text.locator('.cm-line', { hasText: content });
  await text.getByRole('tab', { name: 'parts.qrml' }).waitFor();
  return {
    ...studio,
    text,
    line,
    keys: studio.page.keyboard,
    openTab: () => text.getByRole('tab', { selected: true }).innerText(),
    /** Puts the cursor that many characters into the code of a line. */
    async goTo(content, columns) {
      await line(content).click();
      await studio.page.keyboard.press('End');
      await studio.page.keyboard.press('Home');
      if (columns === 'end') return studio.page.keyboard.press('End');
      for (let step = 0; step < columns; step++) await studio.page.keyboard.press('ArrowRight');
    },
  };
}

test('completion, indentation, a quick fix and Format write a link', async () => {
  const { page, text, keys, goTo, saved } = await openRig();
  await goTo('cam.out.fps', 'end');
  await keys.press('Enter');
  await keys.type('track.cpu runs on ');
  await expect
    .poll(() => text.getByRole('option').allInnerTexts())
    .toEqual([expect.stringContaining('board.cpu')]);
  await text.getByRole('option').click();
  await keys.type(';bord.cpu.mips>0;');

  await text.locator('.cm-lintRange-error', { hasText: 'bord' }).waitFor();
  await keys.press('ControlOrMeta+.');
  await page.getByRole('menuitem', { name: "Change to 'board'" }).click();
  await text.locator('.cm-lintRange-error').waitFor({ state: 'detached' });
  expect(await saved()).toContain('\n  track.cpu runs on board.cpu;board.cpu.mips>0;\n');
  await keys.press('Shift+Alt+F');
  expect(await saved()).toContain('\n  track.cpu runs on board.cpu;\n  board.cpu.mips > 0;\n}');
});

test('hover, definition, references and rename cross the import; Undo takes it all back', async () => {
  const { page, text, line, keys, goTo, openTab, saved, read } = await openRig();
  await line('component Camera').getByText('Camera').hover();
  await text.getByText('Sees the road.').waitFor();

  await goTo('outputs to', 5);
  await keys.press('F12');
  await expect.poll(openTab).toContain('parts.qrml');
  await page.getByText('Line 6, column 17').waitFor();
  await keys.press('Shift+F12');
  const references = text.getByRole('listbox', { name: 'References' }).getByRole('option');
  await expect.poll(() => references.count()).toBe(5);
  await references.first().click();
  await expect.poll(openTab).toContain('rig.qrml');
  await keys.press('Escape');

  await keys.press('F2');
  await page.getByLabel('New name').fill('forall');
  await page.getByText("'forall' is a reserved word.").waitFor();
  await page.getByLabel('New name').fill('video');
  await keys.press('Enter');
  await line('cam.video outputs').waitFor();
  expect(await saved()).toBe(MAIN.replaceAll('.out', '.video'));
  expect(read('parts.qrml')).toBe(PARTS.replace(/\bout\b/g, 'video'));

  await keys.press('ControlOrMeta+Z');
  expect([await saved(), read('parts.qrml')]).toEqual([MAIN, PARTS]);
});

test('a renamed block keeps its position and stays selected', async () => {
  const layout = JSON.stringify({
    version: 1,
    positions: [{ component: 'Rig', member: 'board', x: 123, y: 456 }],
  });
  const { page, pane, line, keys, goTo, saved } = await openRig({ 'rig.layout.json': layout });
  await goTo('component Board', 17);
  const selected = pane('tree').getByRole('treeitem', { selected: true });
  await expect.poll(() => selected.innerText()).toContain('board');
  await keys.press('F2');
  await page.getByLabel('New name').fill('edge');
  await keys.press('Enter');
  await line('Board edge').waitFor();
  await expect.poll(() => selected.innerText()).toContain('edge');
  expect(await saved('rig.layout.json')).toMatch(/edge\D*123\D*456/);
});

test('the selection of another pane is marked, and Undo shows the file that it changes', async () => {
  const { pane, text, line, keys, goTo, openTab } = await openRig();
  await text.getByRole('tab', { name: 'parts.qrml' }).click();
  await goTo('channel Video', 'end');
  await keys.type(' // 1');
  await pane('tree').getByRole('treeitem', { name: /track/ }).click();
  await text.locator('.code-selected', { hasText: 'component Tracker track' }).waitFor();

  await line('system Rig').click();
  await keys.press('ControlOrMeta+Z');
  await expect.poll(openTab).toContain('parts.qrml');
  expect(await line('channel Video').innerText()).toBe('channel Video { property fps; }');
});

test('find counts its matches and replaces them as one step', async () => {
  const { text, keys, saved } = await openRig();
  await keys.press('ControlOrMeta+F');
  await text.getByLabel('Find').fill('cam');
  await text.getByText('1 of 4').waitFor();
  await text.getByTitle('Whole word').click();
  await text.getByText('1 of 3').waitFor();
  await text.getByTitle('Show replace').click();
  await text.getByLabel('Replace with').fill('eye');
  await text.getByRole('button', { name: 'Replace all' }).click();
  expect(await saved()).toBe(MAIN.replace(/\bcam\b/g, 'eye'));
  await keys.press('ControlOrMeta+Z');
  expect(await saved()).toBe(MAIN);
});

test('hints follow the solution, and never look current when they are not', async () => {
  const { text, line, keys, goTo, verdict } = await openRig();
  const hint = line('component Camera').locator('.code-hint');
  const decoration = () => hint.evaluate((one) => getComputedStyle(one).textDecorationLine);
  await hint.getByText('full').waitFor();
  await expect.poll(decoration).toBe('none');

  await goTo('cam.out.fps', 12);
  // With a syntax error, no new answer can come between the edit and the look at the hint.
  await keys.type('*');
  await expect.poll(decoration).toBe('line-through');
  await keys.press('Backspace');
  await keys.press('Delete');
  await keys.type('<');
  await hint.getByText('eco').waitFor();
  await expect.poll(decoration).toBe('none');

  await text.getByRole('tab', { name: 'parts.qrml' }).click();
  await line('requires Compute').getByText('mips 150').waitFor();
  await goTo('channel Video', 29);
  await keys.type(' fps > 100;');
  await verdict('inconsistent');
  expect(await text.locator('.code-hint').count()).toBe(0);
});

test('far down a long file, text is coloured, indented and completed', async () => {
  const filler = Array.from(
    { length: 6000 },
    (_, at) => `component C${at} {\n  quality q = ${at};\n}\n`,
  );
  const { text, line, keys, goTo } = await openRig({ 'rig.qrml': MAIN + filler.join('') });
  await goTo('system Rig', 0);
  await keys.press('ControlOrMeta+End');
  await line('component C5999').locator('.code-keyword').waitFor();
  await keys.type('component Last {\nrequires Comp');
  await text.getByRole('option', { name: 'Compute' }).click();
  expect(await line('requires Compute').textContent()).toBe('  requires Compute');

  await keys.press('ControlOrMeta+Home');
  await line('system Rig').locator('.code-keyword').waitFor();
});
