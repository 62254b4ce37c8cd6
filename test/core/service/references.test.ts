import { describe, expect, test } from 'vitest';
import { hoverOf } from '@core/service/hover';
import { definitionsOf, referencesTo } from '@core/service/references';
import { ENTRY } from '../compile-text';
import { atCursor, edited } from './marks';

/** The search must find just the names that are marked «so». */
function expectFound(search, marked) {
  const { compilation, texts, symbol } = atCursor(marked);
  const marks = search(compilation, symbol).flatMap(({ file, from, to }) => [
    { file, from, to: from, insert: '«' },
    { file, from: to, to, insert: '»' },
  ]);
  expect(edited(texts, marks)[ENTRY]).toBe(marked.replace('‸', ''));
}

describe('references', () => {
  test.each([
    [
      'a member, not a namesake',
      'component A { property «‸x»; } system S { component A a; property x = a.«x»; }',
    ],
    [
      'a field before a member',
      'channel V { property «‸x»; «x» > 0; } system S { property x; outputs V o { «x» = 1 }; o.«x» = x; }',
    ],
    [
      'a constant that a member hides in one configuration',
      'const «n‸» = 1; system S { configuration a { property n; n = 1; } configuration b { «n» = 1; } }',
    ],
    [
      'a constant in a size, where no member counts',
      'const «‸n» = 1; component A {} system S { property n : 0..«n»; component A a[«n»]; n = 0; }',
    ],
    [
      'a binder within its body',
      'component A { property i; } system S { component A i[2]; forall «‸i» in i: «i» >= 0; i[0].i = 1; }',
    ],
    [
      'a configuration',
      'component A { configuration «‸k» {} } component B { configuration k {} } system S { component A a; component B b; a configured as «k»; b configured as k; }',
    ],
    [
      'a literal of one enumeration',
      'typedef T enumeration {«‸off», on} ordered by «off» < on; system S { property t : T = «off»; property u : enumeration {off, idle}; («off») != t; u in [off]; }',
    ],
    [
      'all namesakes of a literal that a constant holds',
      'const c = «off»; system S { property t : enumeration {«‸off», on}; property u : enumeration {«off», idle}; t = c; u = c; }',
    ],
    ['a member whose declaration has an error', 'system S { component Missing «‸m»; «m».x = 1; }'],
    [
      'a name however its accent is stored',
      'system S { property «‸caf\u00e9»; «cafe\u0301» = 1; }',
    ],
    ['a name that objects have too', 'system S { property «‸__proto__»; «__proto__» = 1; }'],
    ['a name in text with a syntax error', 'system S { property «‸x»;\n y = = 2;\n «x» = 1; }'],
  ])('finds %s', (_, marked) => expectFound(referencesTo, marked));

  test('each configuration that declares a member holds a definition', () => {
    expectFound(
      definitionsOf,
      'system S { configuration a { property «x»; } configuration b { property «x»; } ‸x > 0; }',
    );
  });

  test('an occurrence knows its statement and configuration', () => {
    const { compilation, texts, symbol } = atCursor(
      'system S { property ‸x; configuration k { x = 1; } }',
    );
    const { owner, configuration, statement } = referencesTo(compilation, symbol)[1];
    expect([owner, configuration]).toEqual(['S', 'k']);
    expect(texts[ENTRY].slice(statement.from, statement.to)).toBe('x = 1;');
  });

  test.each(['sys‸tem S {}', 'system S { unkn‸own = 1; }', '‸', 'system S {} // S‸'])(
    'there is no symbol in %s',
    (marked) => expect(atCursor(marked).symbol).toBeUndefined(),
  );
});

describe('hover', () => {
  const hover = (marked) => {
    const { compilation, symbol } = atCursor(marked);
    return hoverOf(compilation, symbol);
  };

  test('shows a port with its fields, its comment and its configurations', () => {
    const marked = `channel V { property fps = 7 / 2; }
      component C {
        configuration a {
          // The frames,
          // uncompressed.
          outputs V ‸out;
        }
        configuration b {}
      }`;
    expect(hover(marked)).toEqual({
      code: 'outputs V out {\n  fps : real\n}',
      notes: ['The frames, uncompressed.', 'In C, only as a'],
    });
  });

  test('shows the exact value of a constant and the comment beside it', () => {
    expect(hover('const big = 9007199254740992 + 1; // bytes\nconst b = ‸big;')).toEqual({
      code: 'const big = 9007199254740993',
      notes: ['bytes'],
    });
  });

  test('explains a function', () => {
    expect(hover('const a = ‸abs(1);').code).toBe('abs(a)');
  });
});
