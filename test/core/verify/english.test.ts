import { expect, test } from 'vitest';
import { inEnglish } from '@core/verify/english';

test.each([
  ['always not a => x <= y + 1', 'At every tick, if a is false, x is at most y + 1.'],
  [
    'when a for 1 then x in 1..3',
    'Whenever a is true, and that has been so for 1 tick, then at that tick x is from 1 to 3.',
  ],
  [
    'when a or b and c then d within 2 ms',
    'Whenever a is true or (b is true and c is true), then at some tick within 2 ms, d is true.',
  ],
  [
    'when a then b for 5 until c',
    'Whenever a is true, then at that tick and for the next 5 ticks, b is true. That ends early at the first tick at which c is true.',
  ],
  ['when a then b', undefined],
])('%s', (pattern, sentence) => {
  expect(inEnglish(`requirement R: ${pattern}`)).toBe(sentence);
});
