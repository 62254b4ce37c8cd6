import { expect, test } from 'vitest';
import { usePins } from '../../../src-renderer/explore/pins';
import { useCheck } from '../../../src-renderer/stores/check';
import { useBrowsing } from '../../../src-renderer/trade-offs/browsing';
import { useFront } from '../../../src-renderer/trade-offs/front';
import { eventually, openStores } from './open-stores';

const PAIR = `
  component Part {
    quality cost; quality score;
    configuration small { cost = 1; score = 2; }
    configuration large { cost = 3; score = 5; }
  }
  system S { component Part a; component Part b; minimize a.cost + b.cost; maximize a.score + b.score; }`;

async function openFront(text) {
  const stores = await openStores({ 'm.qrml': text });
  const [front, check] = [useFront(), useCheck()];
  await eventually(() => expect(check.solutionId).toBeDefined());
  return { ...stores, front, check };
}

const vectorsOf = (points) => points.map(({ objectives }) => objectives.map(({ text }) => text));

test('a front obeys the pins, and an edit outdates it and its painted point', async () => {
  const { front, check, replace } = await openFront(PAIR);
  usePins().set({ path: 'a', value: 'large' });
  await eventually(() => expect(check.solutionId).toBeDefined());
  await front.run();
  expect(vectorsOf(front.shown.points)).toEqual([
    ['4', '7'],
    ['6', '10'],
  ]);
  await front.pick(1);
  expect(check.stateAt('b').configuration).toBe('large');
  expect([front.isStale, check.painted]).toEqual([false, 'Point (6, 10)']);

  replace('score = 5', 'score = 1');
  expect([front.isStale, check.painted]).toEqual([true, undefined]);
  await eventually(() => expect(front.picked).toBeUndefined());
});

test('filters and sorting choose the rows', async () => {
  const { front } = await openFront(PAIR);
  const browsing = useBrowsing();
  await front.run();
  await eventually(() => expect(browsing.rows).toHaveLength(3));
  browsing.filters.set('#0', [3, 9]);
  browsing.sortBy('#1');
  expect(vectorsOf(browsing.rows)).toEqual([
    ['6', '10'],
    ['4', '7'],
  ]);
});

test('points stream in, and Cancel keeps them as an unfinished front', async () => {
  const { front } = await openFront(
    'system S { quality x; x >= 0; x <= 1000000000; minimize x; maximize 2 * x; }',
  );
  void front.run();
  await eventually(() => expect(front.shown?.points.length).toBeGreaterThan(2));
  expect(front.isRunning).toBe(true);
  front.cancel();
  expect([front.isRunning, front.isStale]).toEqual([false, false]);
  expect(front.shown.status.stoppedBy.reason).toBe('cancelled');
  expect(front.shown.points.length).toBeGreaterThan(2);
});
