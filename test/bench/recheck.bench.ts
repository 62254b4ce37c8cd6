import { expect, test } from 'vitest';
import { hugeModel, inStudio, largeModel, openLineAfter } from './in-studio';
import { median, table } from './measure';

const EDITS = 3;
const PAUSE_MS = 1000;

/** Runs in the page: the debounce ends when the page asks for the check. */
function timeChecks() {
  const { document, MutationObserver, WebSocket } = globalThis;
  const { send } = WebSocket.prototype;
  const checks = (globalThis.checks = []);
  let [typedAt, askedAt] = [];
  globalThis.addEventListener('keydown', ({ timeStamp }) => (typedAt = timeStamp), true);
  WebSocket.prototype.send = function (message) {
    if (JSON.parse(message).call === 'check') askedAt = performance.now();
    send.call(this, message);
  };
  const badge = document.querySelector('[data-verdict]');
  let decidedAt;
  new MutationObserver(() => {
    const { verdict } = badge.dataset;
    const isDecided = badge.textContent.includes('Consistent');
    globalThis.afterPaint(() => {
      const now = performance.now();
      decidedAt = isDecided ? (decidedAt ?? now) : undefined;
      if (verdict === 'checking') return;
      checks.push({ verdict, times: [askedAt - typedAt, decidedAt - askedAt, now - askedAt] });
    });
  }).observe(badge, { attributes: true, characterData: true, childList: true, subtree: true });
}

/** The components on one way from the root to a leaf, each through its first configuration. */
function descent(text) {
  const names = [];
  for (let at = text.indexOf('system S '); ;) {
    const [, name] = /^ +component (\w+)/m.exec(text.slice(at, text.indexOf('\n}', at))) ?? [];
    if (!name) return names;
    names.push(name);
    at = text.indexOf(`\ncomponent ${name} `);
  }
}

/** Lengthens a number digit by digit, so that the solver has seen none of the texts before. */
async function timeEditsTo(page, text, component) {
  await openLineAfter(page, text, text.indexOf(`\ncomponent ${component} `) + 1);
  await page.keyboard.insertText('quality spare = 1');
  await page.locator('[data-verdict=consistent]').waitFor();
  const checks = [];
  for (let edit = 0; edit < EDITS; edit++) {
    await page.waitForTimeout(PAUSE_MS);
    await page.evaluate(() => globalThis.checks.splice(0));
    await page.keyboard.press('2');
    checks.push(await (await page.waitForFunction(() => globalThis.checks[0])).jsonValue());
  }
  expect(checks.map(({ verdict }) => verdict)).toEqual(Array(EDITS).fill('consistent'));
  return checks;
}

test('from an edit of one component to the verdict', async () => {
  const row = table(
    'model (kB)',
    'edited',
    'key to debounce (ms)',
    'then to verdict (ms)',
    'to settled values (ms)',
  );
  for (const text of [largeModel(), hugeModel()]) {
    await inStudio(text, async (page) => {
      await page.locator('[data-verdict=consistent]').waitFor();
      await page.evaluate(timeChecks);
      const names = descent(text);
      // The later one in the text goes first, so that the other keeps its line.
      const targets = Object.entries({ top: names[0], leaf: names.at(-1) });
      for (const [where, component] of targets) {
        const checks = await timeEditsTo(page, text, component);
        const times = [0, 1, 2].map((at) => median(checks.map((one) => one.times[at])));
        row(Math.round(text.length / 1000), where, ...times.map(Math.round));
      }
    });
  }
});
