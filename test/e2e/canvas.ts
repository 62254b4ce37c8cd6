/** The canvas of a page, as a hand with a mouse meets it. Points are those of the window. */
export function canvasOf(page) {
  const pane = page.locator('[data-pane=canvas]');
  const face = (id) => pane.locator(`[data-block="${id}"]`);
  const label = (id) => pane.locator(`[data-port="${id}"]`);
  const box = (id) => face(id).locator('.front').boundingBox();

  async function hold(from, to) {
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    await page.mouse.move(to.x, to.y, { steps: 4 });
  }

  return {
    ...{ pane, face, label, box, hold },
    /** A point on the block's name. */
    async block(id) {
      const { x, y, width, height } = await box(id);
      return { x: x + width / 4, y: y + Math.min(height / 4, 16) };
    },
    port: (id) =>
      label(id).evaluate((group) => ({ x: group.getScreenCTM().e, y: group.getScreenCTM().f })),
    /** At these shares of the canvas's width and height. */
    async spot(across, down) {
      const { x, y, width, height } = await pane.locator('[data-graph]').boundingBox();
      return { x: x + across * width, y: y + down * height };
    },
    async paletteRow(name) {
      const row = page.locator('[data-pane=palette]').getByRole('option', { name, exact: true });
      const { x, y, height } = await row.boundingBox();
      return { x: x + 50, y: y + height / 2 };
    },
    /** Where each block is on the screen. */
    places: () =>
      pane
        .locator('[data-block]')
        .evaluateAll((groups) =>
          Object.fromEntries(
            groups.map((group) => [
              group.dataset.block,
              [group.getScreenCTM().e, group.getScreenCTM().f],
            ]),
          ),
        ),
    async drag(from, to) {
      await hold(from, to);
      await page.mouse.up();
    },
    click: ({ x, y }, options = {}) => page.mouse.click(x, y, options),
    doubleClick: ({ x, y }) => page.mouse.dblclick(x, y),
    async pick(name) {
      await page.getByRole('menuitem', { name }).click();
      await page.getByRole('menu').waitFor({ state: 'detached' });
    },
    /** Types into a field of the inspector, and presses Enter. */
    async enter(name, text) {
      await page
        .locator('[data-pane=inspector]')
        .getByRole('textbox', { name, exact: true })
        .fill(text);
      await page.keyboard.press('Enter');
    },
    /** Types into the dialog that comes up, and presses Enter. */
    async answer(text) {
      const field = await page.locator('[role=dialog] input:focus').elementHandle();
      await page.keyboard.insertText(text);
      await page.keyboard.press('Enter');
      await field.waitForElementState('hidden');
    },
  };
}
