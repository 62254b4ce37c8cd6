import fc from 'fast-check';
import { expect, test } from 'vitest';
import { normalizeText, restoreText } from '@core/text/line-endings';

const pieces = fc.array(fc.constantFrom('a', 'b', 'é', '\t', '\n', '\r', '\r\n'));
const stored = fc
  .tuple(fc.constantFrom('', '\uFEFF'), pieces)
  .map(([mark, body]) => mark + body.join(''));

test('unchanged text is restored exactly', () => {
  fc.assert(
    fc.property(stored, (file) => restoreText(normalizeText(file), file) === file),
    { seed: 1, numRuns: 500 },
  );
});

test('any edited text reads back as itself', () => {
  fc.assert(
    fc.property(stored, stored.map(normalizeText), (file, text) => {
      expect(normalizeText(restoreText(text, file))).toBe(text);
    }),
    { seed: 2, numRuns: 2000 },
  );
});

test('lines keep their own endings and new lines take the commonest', () => {
  const file = '\uFEFFa\r\nb\nc\r\nd\r\n';
  expect(restoreText('new\na\nB\nc\nd\n', file)).toBe('\uFEFFnew\r\na\r\nB\nc\r\nd\r\n');
});
