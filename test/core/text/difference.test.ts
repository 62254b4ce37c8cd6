import fc from 'fast-check';
import { expect, test } from 'vitest';
import { editsBetween } from '@core/text/difference';

test('the edits turn one text into the other', () => {
  const text = fc.string({ unit: fc.constantFrom('a', 'b', '\n'), maxLength: 30 });
  const property = fc.property(text, text, (before, after) => {
    const edited = editsBetween(before, after).reduceRight(
      (result, { from, to, insert }) => result.slice(0, from) + insert + result.slice(to),
      before,
    );
    expect(edited).toBe(after);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});
