import { afterAll, expect, onTestFinished, test } from 'vitest';
import { generateModel } from '../../src-main/analysis/generate/generate-model';
import { canvasOf } from '../e2e/canvas';
import { closeBrowser, makePlace, startStudio } from '../e2e/launch';
import { median, table } from './measure';

const EDITS = 10;
const DRAG_STEPS = 120;
const PARTS = `
channel Stream { property rate; }
budget Cycles { property mips : integer additive; }
component Stage {
  inputs Stream in; outputs Stream out { rate = 30 }; requires Cycles cpu; quality latency;
  configuration quick { latency = 2; cpu.mips = 90; }
  configuration frugal { latency = 9; cpu.mips = 20; }
}
component Unit { supports Cycles cpu { mips = 500 }; }
`;

afterAll(closeBrowser);

/** Pipelines of nine stages, each on a unit of its own. The last line declares the block `probe`. */
function level(pipelines) {
  const lines = Array.from({ length: 9 * pipelines }, (_, at) => [
    `component Stage s${at};`,
    `s${at}.cpu runs on u${Math.floor(at / 9)}.cpu;`,
    at % 9 > 0 ? `s${at - 1}.out outputs to s${at}.in;` : `component Unit u${at / 9};`,
  ]);
  return `${PARTS}system Plant {\n${lines.flat().join('\n')}\ncomponent Unit probe;\n}`;
}

const LIBRARY = generateModel({ components: 32, configs: 32, depth: 4 }).replace(
  /^system/m,
  'component',
);
const MODELS = [level(10), LIBRARY + level(1), LIBRARY + level(10)];

/** Runs in the page: from a key's arrival to the paint after the blocks have changed. */
function timeEdits() {
  const { document, MutationObserver, requestAnimationFrame } = globalThis;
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
    requestAnimationFrame(() => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => globalThis.editTimes.push(performance.now() - timeStamp);
      port2.postMessage(0);
    });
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

async function medianEdit(page, keys, prepare = async () => {}) {
  for (let edit = 0; edit < EDITS; edit++) {
    if (edit % keys.length === 0) await prepare();
    await page.waitForTimeout(600);
    await page.keyboard.press(keys[edit % keys.length]);
    await page.waitForFunction((count) => globalThis.editTimes.length > count, edit);
  }
  return median(await page.evaluate(() => globalThis.editTimes.splice(0)));
}

async function framesPerSecond(page, canvas, id, from) {
  await canvas.hold(from, { x: from.x + 10, y: from.y });
  await canvas.face(id).evaluate(countFrames);
  for (let step = 1; step <= DRAG_STEPS; step++) {
    const angle = (step * 6 * Math.PI) / DRAG_STEPS;
    await page.mouse.move(from.x + 90 * Math.sin(angle), from.y + 90 - 90 * Math.cos(angle));
  }
  const frames = await page.evaluate(() => globalThis.frameTimes.slice(1));
  await page.evaluate(() => (globalThis.frameTimes = undefined));
  await page.mouse.up();
  return (1000 * (frames.length - 1)) / (frames.at(-1) - frames[0]);
}

test('from an edit to the diagram, and dragging', async () => {
  const row = table(
    'model (kB)',
    'blocks',
    'key to diagram (ms)',
    'delete, undo (ms)',
    'drag, all in view (fps)',
    'drag at 100% (fps)',
    'pan at 100% (fps)',
  );
  for (const text of MODELS) {
    const place = makePlace({ 'model.qrml': text });
    onTestFinished(place.remove);
    const { page, stop, errors } = await startStudio(place, {
      open: 'model.qrml',
      size: [1920, 1080],
    });
    try {
      const canvas = canvasOf(page);
      await page.locator('[data-verdict=consistent]').waitFor();
      const blocks = Object.keys(await canvas.places()).length;
      await page.evaluate(timeEdits);

      await page.locator('[data-pane=text] .cm-line').first().click();
      for (const key of ['ControlOrMeta+End', 'ArrowUp', 'End', 'ArrowLeft'])
        await page.keyboard.press(key);
      const typed = await medianEdit(page, ['x', 'Backspace']);

      const selectStage = async () => canvas.click(await canvas.block('s4'));
      const deleted = await medianEdit(page, ['Delete', 'ControlOrMeta+Z'], selectStage);

      const whole = await framesPerSecond(page, canvas, 's4', await canvas.block('s4'));
      await page.keyboard.press('0');
      await page.keyboard.press('Tab');
      await page.keyboard.press('Shift+Tab');
      const held = await canvas.block('s4');
      await canvas.drag({ x: held.x, y: held.y - 30 }, await canvas.spot(0.5, 0.3));
      const near = await framesPerSecond(page, canvas, 's4', await canvas.block('s4'));
      const { x, y } = await canvas.block('s4');
      const panned = await framesPerSecond(page, canvas, 's4', { x, y: y - 30 });

      row(...[text.length / 1000, blocks, typed, deleted, whole, near, panned].map(Math.round));
      expect(errors).toEqual([]);
    } finally {
      await stop();
    }
  }
});
