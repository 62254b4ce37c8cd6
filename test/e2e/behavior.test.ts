import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { openStudio } from './studio';

const PHILOSOPHERS = readFileSync(
  join(import.meta.dirname, '../../resources/examples/philosophers.qrml'),
  'utf8',
);

const WORKERS = `
component Worker {
  property most : integer = 2;
  behavior {
    location idle, busy;
    var jobs : 0..5 = 0;
    step begin: idle -> busy when jobs < most do jobs := jobs + 1;
    step end: busy -> idle;
  }
}
system Shop {
  component Worker crew[*];
  never both(i, j in crew): crew[i] at busy and crew[j] at busy;
}
`;

async function open(text) {
  const studio = await openStudio({ files: { 'model.qrml': text }, size: [1280, 720] });
  const { page } = studio;
  await studio.verdict('consistent');
  return {
    ...studio,
    tab: (name) => page.getByRole('tab', { name }).click(),
    press: (name) => page.getByRole('button', { name, exact: true }).click(),
    position: (text) => page.locator('[data-position]', { hasText: text }).waitFor(),
    holds: (location, count) =>
      page.locator(`[data-location=${location}][data-count="${count}"]`).waitFor(),
    take: (label) => page.locator(`.steered:not(.stale) [data-step="${label}"]`).click(),
  };
}

test("the philosophers' deadlock is found, played to its end and steered away from", async () => {
  const { page, pane, tab, press, position, holds, take } = await open(PHILOSOPHERS);
  const deadlock = page.locator('[data-standing=deadlock]');

  await tab('Verify');
  await deadlock.waitFor();
  const results = await page.getByRole('listbox', { name: 'Results' }).textContent();
  expect(results).toMatch(/leftFirst\s*Deadlock[^W]*fails.*lowerFirst\s*Deadlock\D*?holds/);

  await press('To the start');
  await holds('thinking', 5);
  expect(await deadlock.count()).toBe(0);
  await press('Step forward');
  await holds('hungry', 1);
  expect(await page.locator('[data-taken=true] text').allTextContents()).toEqual(['reach', 'take']);

  await press('Play');
  await deadlock.waitFor();
  await position('5 of 5');
  await holds('hungry', 5);
  await page
    .locator('[data-wait]', { hasText: 'eat(0) needs forks[1].take, but forks[1] is at held' })
    .click();
  await pane('text').locator('.code-selected', { hasText: 'interaction eat' }).waitFor();

  await press('Step back');
  await press('Simulate');
  await take(await page.locator('[data-step^=eat]').getAttribute('data-step'));
  await holds('eating', 1);
  await press('Parts');
  await page
    .locator('[data-located=guests]', { hasText: '1 thinking, 3 hungry, 1 eating' })
    .waitFor();
  expect(await page.locator('.fired[data-interaction]').getAttribute('data-interaction')).toBe(
    'eat',
  );
});

test('the simulator takes the steps that the user picks, and keeps them through an edit', async () => {
  const { page, pane, tab, press, position, holds, take } = await open(WORKERS);
  await tab('Simulator');
  await holds('idle', 3);
  await page.getByLabel('Size of crew').fill('2');
  await page.keyboard.press('Enter');
  for (const event of ['begin', 'end', 'begin']) await take(`crew[0].${event}`);
  expect(await pane('panel').locator('[data-instance="crew[0]"]').textContent()).toMatch(
    /busy\s*jobs\s*2/,
  );
  await take('crew[1].begin');
  await page.locator('[data-standing=never]', { hasText: 'both(0, 1)' }).waitFor();
  await holds('busy', 2);

  // The text and the diagram select for each other.
  await pane('text').getByText('most').first().click();
  await page.locator('[data-edge=end]').click();
  await pane('text').locator('.code-selected', { hasText: 'step end' }).waitFor();

  await pane('text').getByText('begin').click();
  await page.locator('[data-edge=begin][aria-pressed=true]').waitFor();

  await pane('text').getByText('most').first().click();
  await page.keyboard.press('End');
  await page.keyboard.press('ArrowLeft');
  await page.keyboard.type(' - 1');
  await page.getByText('2 steps of the run can no longer be taken.').waitFor();
  await position('2 of 2');
  await press('Reset');
  await position('0 of 0');

  await tab('Verify');
  await page.getByRole('option', { name: /never both/ }).click();
  await page.locator('[data-standing=never]').waitFor();
  await holds('busy', 2);
});
