import { expect, test } from 'vitest';
import { suggest } from '@core/syntax/suggest';

test.each([
  ['dps', 'dsp'],
  ['Camrea', 'camera'],
  ['psu', undefined],
])('%s is taken for %s', (typed, meant) => {
  expect(suggest(typed, ['cpu', 'dsp', 'camera'])).toBe(meant);
});
