import fc from 'fast-check';
import { expect, test } from 'vitest';
import { minimalSet } from '../../../../src-main/analysis/explain/minimal-set';

const ITEMS = [...Array(12).keys()];
const CORES = fc.array(fc.subarray(ITEMS), { minLength: 1, maxLength: 4 });

test('what is left always clashes, and is minimal whenever it says so', async () => {
  const property = fc.asyncProperty(CORES, fc.nat(40), fc.nat(9), async (cores, most, doubt) => {
    const clashes = (items) => cores.some((core) => core.every((item) => items.includes(item)));
    const { items, isMinimal } = await minimalSet(
      ITEMS,
      async (kept) => (kept.length === doubt ? undefined : clashes(kept)),
      {
        tierOf: (item) => item % 2,
        mostMatter: most % 2 === 0,
        shouldStop: ({ questions }) => questions >= most,
      },
    );
    expect(clashes(items)).toBe(true);
    const spare = items.filter((item) => clashes(items.filter((other) => other !== item)));
    if (isMinimal) expect(spare).toEqual([]);
  });
  await fc.assert(property, { seed: 1, numRuns: 300 });
});
