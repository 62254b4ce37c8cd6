import { afterAll, expect } from 'vitest';
import { generateModel } from '../../src-main/analysis/generate/generate-model';
import { closeBrowser, makePlace, startStudio } from '../e2e/launch';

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
const LONGEST_WAIT_MS = 120_000;

afterAll(closeBrowser);

/** About 200 kB. */
export const largeModel = () => generateModel({ components: 32, configs: 32, depth: 4, seed: 1 });

/** The text after 200 kB of components that it does not use. */
export const besideLibrary = (text) => largeModel().replace(/^system/m, 'component') + text;

/** About 5 MB. */
export const hugeModel = () =>
  generateModel({ components: 128, configs: 128, depth: 8, expressions: 6, seed: 1 });

/** Pipelines of nine stages, each on a unit of its own. The last line declares the block `probe`. */
export function wideLevel(pipelines) {
  const lines = Array.from({ length: 9 * pipelines }, (_, at) => [
    `component Stage s${at};`,
    `s${at}.cpu runs on u${Math.floor(at / 9)}.cpu;`,
    at % 9 > 0 ? `s${at - 1}.out outputs to s${at}.in;` : `component Unit u${at / 9};`,
  ]);
  return `${PARTS}system Plant {\n${lines.flat().join('\n')}\ncomponent Unit probe;\n}`;
}

/** Runs `measure` on a page that has the text open, and fails if the page reports an error. */
export async function inStudio(text, measure, size = undefined) {
  const place = makePlace({ 'model.qrml': text });
  const { page, stop, errors } = await startStudio(place, { open: 'model.qrml', size });
  try {
    page.setDefaultTimeout(LONGEST_WAIT_MS);
    await page.evaluate(defineAfterPaint);
    const figures = await measure(page);
    expect(errors).toEqual([]);
    return figures;
  } finally {
    await stop();
    place.remove();
  }
}

export async function goToLineOf(page, text, offset) {
  const line = text.slice(0, offset).split('\n').length;
  await page.locator('.code-file .cm-line').first().click();
  await page.keyboard.press('ControlOrMeta+L');
  await page.getByLabel('Line, from').fill(String(line));
  await page.keyboard.press('Enter');
  await page.getByText(`Line ${line}, column 1`).waitFor();
}

/** Opens an empty line below the one in which this offset lies. */
export async function openLineAfter(page, text, offset) {
  await goToLineOf(page, text, offset);
  await page.keyboard.press('End');
  await page.keyboard.press('Enter');
}

/** Runs in the page. A message that a frame's callback posts arrives once that frame is painted. */
function defineAfterPaint() {
  globalThis.afterPaint = (act) =>
    globalThis.requestAnimationFrame(() => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = act;
      port2.postMessage(0);
    });
}
