import { setTimeout } from 'node:timers/promises';
import { test } from 'vitest';
import { canvasOf } from '../e2e/canvas';
import { besideLibrary, inStudio, wideLevel } from './in-studio';
import { median, table } from './measure';

const EDITS = 16;
const DRAG_STEPS = 250;
/** An ordinary mouse reports this often, whether or not the page keeps up. */
const MOUSE_INTERVAL_MS = 8;
const DRAGGING = { type: 'mouseMoved', button: 'left', buttons: 1 };
const PAUSE_MS = 300;
const WINDOW = [1920, 1080];
const MODELS = [besideLibrary(wideLevel(1)), besideLibrary(wideLevel(10))];

/** Runs in the page: from a key's arrival to the paint after the blocks have changed. */
function timeEdits() {
  const { document, MutationObserver } = globalThis;
  const blocks = () =>
    [...document.querySelectorAll('[data-block]')].map(({ dataset }) => dataset.block).join();
  let pending;
  globalThis.editTimes = [];
  globalThis.addEventListener(
    'keydown',
    ({ timeStamp }) => (pending = { timeStamp, before: blocks() }),
    true,
  );
  new MutationObserver(() => {
    if (!pending || blocks() === pending.before) return;
    const { timeStamp } = pending;
    pending = undefined;
    globalThis.afterPaint(() => globalThis.editTimes.push(performance.now() - timeStamp));
  }).observe(document.querySelector('[data-pane=canvas]'), { childList: true, subtree: true });
}

/** Runs in the page: counts the frames in which the block stands somewhere new. */
function countFrames(block) {
  const frames = (globalThis.frameTimes = []);
  let last;
  const onFrame = (time) => {
    const { e, f } = block.getScreenCTM();
    if (`${e} ${f}` !== last) frames.push(time);
    last = `${e} ${f}`;
    if (globalThis.frameTimes === frames) globalThis.requestAnimationFrame(onFrame);
  };
  globalThis.requestAnimationFrame(onFrame);
}

async function editTimes(page, keys, prepare = async () => {}) {
  for (let edit = 0; edit < EDITS; edit++) {
    if (edit % keys.length === 0) await prepare();
    await setTimeout(PAUSE_MS);
    await page.keyboard.press(keys[edit % keys.length]);
    // Asking the page at once would take its time from the edit.
    await setTimeout(PAUSE_MS);
    await page.waitForFunction((count) => globalThis.editTimes.length > count, edit);
  }
  return page.evaluate(() => globalThis.editTimes.splice(0));
}

async function framesPerSecond(page, canvas, id, from) {
  await canvas.hold(from, { x: from.x + 10, y: from.y });
  await canvas.face(id).evaluate(countFrames);
  // Playwright's own mouse runs scripts in the page at each move of a drag.
  const input = await page.context().newCDPSession(page);
  const moves = [];
  for (let step = 1; step <= DRAG_STEPS; step++) {
    const angle = (step * 6 * Math.PI) / DRAG_STEPS;
    const at = { x: from.x + 90 * Math.sin(angle), y: from.y + 90 - 90 * Math.cos(angle) };
    moves.push(input.send('Input.dispatchMouseEvent', { ...DRAGGING, ...at }));
    await setTimeout(MOUSE_INTERVAL_MS);
  }
  await Promise.all(moves);
  const frames = await page.evaluate(() => globalThis.frameTimes.slice(1));
  await page.evaluate(() => (globalThis.frameTimes = undefined));
  await page.mouse.move(from.x, from.y);
  await page.mouse.up();
  return (1000 * (frames.length - 1)) / (frames.at(-1) - frames[0]);
}

async function figuresOf(page) {
  const canvas = canvasOf(page);
  await page.locator('[data-verdict=consistent]').waitFor();
  const blocks = Object.keys(await canvas.places()).length;
  await page.evaluate(timeEdits);

  await page.locator('[data-pane=text] .cm-line').first().click();
  for (const key of ['ControlOrMeta+End', 'ArrowUp', 'End', 'ArrowLeft'])
    await page.keyboard.press(key);
  const typed = await editTimes(page, ['x', 'Backspace']);

  const selectStage = async () => canvas.click(await canvas.block('s4'));
  const deleted = await editTimes(page, ['Delete', 'ControlOrMeta+Z'], selectStage);

  const whole = await framesPerSecond(page, canvas, 's4', await canvas.block('s4'));
  await page.keyboard.press('0');
  await page.keyboard.press('Tab');
  await page.keyboard.press('Shift+Tab');
  const held = await canvas.block('s4');
  await canvas.drag({ x: held.x, y: held.y - 30 }, await canvas.spot(0.5, 0.3));
  const near = await framesPerSecond(page, canvas, 's4', await canvas.block('s4'));
  const { x, y } = await canvas.block('s4');
  const panned = await framesPerSecond(page, canvas, 's4', { x, y: y - 30 });

  return [blocks, median(typed), Math.max(...typed), median(deleted), whole, near, panned];
}

test('from an edit to the diagram, and dragging', async () => {
  const row = table(
    'model (kB)',
    'blocks',
    'key to diagram (ms)',
    'worst (ms)',
    'delete, undo (ms)',
    'drag, all in view (fps)',
    'drag at 100% (fps)',
    'pan at 100% (fps)',
  );
  for (const text of MODELS) {
    const figures = await inStudio(text, figuresOf, WINDOW);
    row(...[text.length / 1000, ...figures].map(Math.round));
  }
});
