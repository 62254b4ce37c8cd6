import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatEdits } from '@core/format/format';
import { parse } from '@core/syntax/parse';
import { applyEdits } from '@core/text/apply-edits';
import { SAMPLE } from '../service/sample-model';

function format(text) {
  const parsed = parse(text);
  expect(parsed.problems).toEqual([]);
  return applyEdits(text, formatEdits(parsed));
}

test.each([
  ['nothing', ' \n\n', ''],
  [
    'spaces',
    'system S{property x:0 .. 3=- 1;constraint c :!( x<2 )&&any[ a [ 0 ] . b,sum (1 ,2)>0 ]}',
    'system S { property x : 0..3 = -1; constraint c: !(x < 2) && any [a[0].b, sum(1, 2) > 0] }\n',
  ],
  [
    'a statement a line',
    'const a=1;const b=2;system S\n{x=1;y=2\n\n\n\n\tconfiguration k{ \n}\n\n}',
    'const a = 1;\nconst b = 2;\nsystem S {\n  x = 1;\n  y = 2\n\n  configuration k {}\n}\n',
  ],
  [
    'continued lines',
    'system S {\nquality q =\na +\nb;\nany [\nx = 1,\ny = 2\nand z\n];\n}',
    'system S {\n  quality q =\n    a +\n    b;\n  any [\n    x = 1,\n    y = 2\n      and z\n  ];\n}\n',
  ],
  [
    'a body too long for its line',
    `system S { ${'abcdefghij = 1; '.repeat(6)}}`,
    `system S {\n${'  abcdefghij = 1;\n'.repeat(6)}}\n`,
  ],
  [
    'comments',
    '// top  \nsystem S {// head\n/*\n* stars\n*/\n/*lead*/x=/*in*/1;\n// last\n}',
    '// top\nsystem S { // head\n  /*\n   * stars\n   */\n  /*lead*/ x = /*in*/ 1;\n  // last\n}\n',
  ],
  [
    'a column of comments',
    'system S {\n x=1;       // one\n yy = 22;   // two\n}',
    'system S {\n  x = 1;    // one\n  yy = 22;  // two\n}\n',
  ],
  [
    'a statement that a new line would join to the last',
    'system S {\nproperty e:enumeration{a}when>0}',
    'system S {\n  property e : enumeration {a} when > 0\n}\n',
  ],
])('lays out %s', (_, text, expected) => expect(format(text)).toBe(expected));

const TOKEN = /"[^"]*"|\d+\.\d+|\w+|\.{1,3}|[<>!=]=|=>|&&|\|\||\S/g;
const GAPS = [
  '',
  ' ',
  '   ',
  '\t',
  '\u00a0',
  '\n',
  '\n\n\n  ',
  '/*c*/',
  ' /* a\n * b */ ',
  '/* a\n  b */',
  ' // c \n',
  '      //\n',
];

/** The sample's declarations with any gap between any two tokens, and semicolons left out. */
const scrambled = fc
  .record({
    declarations: fc.shuffledSubarray(
      Object.values(SAMPLE)
        .join('')
        .split(/^(?=\w)/m),
      { minLength: 1, maxLength: 2 },
    ),
    gaps: fc.array(fc.constantFrom(...GAPS), { minLength: 1, maxLength: 40 }),
    sparseness: fc.integer({ min: 1, max: 9 }),
    ends: fc.array(fc.constantFrom(';', ';', '\n', ';;'), { minLength: 1 }),
  })
  .map(({ declarations, gaps, sparseness, ends }) =>
    declarations
      .join('')
      .match(TOKEN)
      .map((token, at, tokens) => {
        const gap = at % sparseness === 0 ? gaps[at % gaps.length] : ' ';
        const mustPart = gap === '' && /^(\w\w|\/)/.test(`${tokens[at - 1]?.at(-1)}${token[0]}`);
        return (mustPart ? ' ' : gap) + (token === ';' ? ends[at % ends.length] : token);
      })
      .join(''),
  );

function meaningOf(text) {
  const withoutSpans = (key, value) => (['from', 'to', 'offset'].includes(key) ? undefined : value);
  return JSON.stringify(parse(text).declarations, withoutSpans);
}

test('formatting changes only white space, keeps the meaning and is idempotent', () => {
  const property = fc.property(scrambled, (text) => {
    fc.pre(parse(text).problems.length === 0);
    const formatted = format(text);
    expect(formatted.replace(/\s/g, '')).toBe(text.replace(/\s/g, ''));
    expect(meaningOf(formatted)).toBe(meaningOf(text));
    expect(format(formatted)).toBe(formatted);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});
