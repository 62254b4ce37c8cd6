import { expect, test } from 'vitest';
import { watch } from 'vue';
import { useCheck } from '../../../src-renderer/stores/check';
import { useLevel } from '../../../src-renderer/stores/level';
import { eventually, openStores } from './open-stores';

const LARGE = `
system S { component Rack rack; }
component Rack { component Board board; }
component Board { quality mass = 2; /* ${'.'.repeat(200_000)} */ }
`;

/** Gives what `look` sees while only the sketch is there. */
async function whileSketched(text, look) {
  const stores = await openStores();
  const level = useLevel();
  const seen = new Promise((resolve) =>
    watch(
      () => stores.compiled.good,
      () => resolve(look({ ...stores, level })),
      { once: true },
    ),
  );
  await stores.documents.create('a.qrml', text);
  return { ...stores, seen: await seen };
}

const boardOf = ({ model }) => [...model.components.get('Board').members.keys()];

test('a sketch is drawn, but is never current, blamed or checked', async () => {
  const { seen, compiled } = await whileSketched(LARGE, ({ compiled, level }) => [
    level.root.name,
    boardOf(compiled),
    compiled.isCurrent,
    compiled.diagnostics,
    useCheck().canRun,
  ]);
  expect(seen).toEqual(['S', [], false, [], false]);
  await eventually(() => expect(boardOf(compiled)).toEqual(['mass']));
});

test('going below the top of a sketch compiles the whole at once', async () => {
  const { seen } = await whileSketched(LARGE, ({ compiled, level }) => {
    level.enter({ step: 'rack' });
    return [compiled.isCurrent, boardOf(compiled)];
  });
  expect(seen).toEqual([true, ['mass']]);
});

test('a syntax error that the sketch did not see ends it too', async () => {
  const text = LARGE.replace('mass = 2;', 'mass = 2; 1 + ;');
  const { seen, compiled } = await whileSketched(text, ({ compiled }) => compiled.isStale);
  expect(seen).toBe(false);
  await eventually(() => expect(compiled.isStale).toBe(true));
  expect(compiled.good).toBe(compiled.compilation);
});
