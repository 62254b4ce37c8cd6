import fc from 'fast-check';
import Fraction from 'fraction.js';
import { expect, test } from 'vitest';
import { readFailed, readValues, ReplyReader, SolverFault } from '../../../src-main/smt/reply';

const RUNS = { seed: 6, numRuns: Number(process.env.RUNS ?? 3000) };

const atom = fc.constantFrom(
  ...'x |x| 0 -0 7 1.5 0.0 1. - / to_real true error sat "a" " | ; ( ) \0 \u001b[2J é'.split(' '),
  '\n',
  '9'.repeat(400),
);
const { value } = fc.letrec((tie) => ({
  value: fc.oneof({ maxDepth: 4 }, atom, tie('list')),
  list: fc
    .tuple(fc.constantFrom('-', '/', 'to_real', ''), fc.array(tie('value'), { maxLength: 3 }))
    .map(([operator, operands]) => `(${operator} ${operands.join(' ')})`),
}));
const output = fc.oneof(
  value.map((text) => `((x ${text}))\n`),
  value,
  fc.string({ unit: 'binary' }),
);

test('any output is read as values or as a fault, whose message is one short line', () => {
  const outcomes = new Set();
  const attempt = (read) => {
    try {
      return read();
    } catch (error) {
      expect(error).toBeInstanceOf(SolverFault);
      expect(error.message).toMatch(/^\P{Cc}{1,400}$/u);
      outcomes.add('fault');
      return [];
    }
  };
  const property = fc.property(output, fc.nat(40), (text, cut) => {
    const reader = new ReplyReader();
    const chunks = [text.slice(0, cut), text.slice(cut)];
    for (const reply of attempt(() => chunks.flatMap((chunk) => reader.read(chunk)))) {
      expect(attempt(() => readFailed(reply, ['x'])).filter((name) => name !== 'x')).toEqual([]);
      for (const read of attempt(() => readValues(reply, ['x']))) {
        outcomes.add(read instanceof Fraction ? 'number' : typeof read);
      }
    }
  });
  fc.assert(property, RUNS);
  expect([...outcomes].sort()).toEqual(['boolean', 'fault', 'number']);
});

test.each(['('.repeat(100_000), '"'.padEnd(3e6), 'x'.repeat(3e6), ';'.repeat(3e6)])(
  'an endless reply is a fault (%#)',
  (text) => expect(() => new ReplyReader().read(text)).toThrow(SolverFault),
);
